import type { Context } from '../access/context.js';
import { ownCategories, ownEntries } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import type { Player } from '../games/rules.js';
import { call } from '../screen/call.js';
import type { ClassPage, Section } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { count, number, pageButton, WITH_OPTIONS } from '../screen/wording.js';
import { loadClassrooms, loadRoster } from '../store/classes.js';
import type { ServerSettings } from '../store/servers.js';
import { classCall, LET_ALL_IN, pupilCall } from './classes.js';
import { byName } from './join.js';
import { loadLatePupils } from './pupils.js';

const LISTS_SHOWN = 40;

export const IMPORT_FILE = call('dicionario', { acao: 'importar', arquivo: 'enviado' });
export const NEW_CLASS: Button = { label: 'Nova turma', style: 'primary', call: classCall('criar') };

interface ClassState {
  readonly isOpen: boolean;
  readonly words: number;
  /** With the size of each. */
  readonly lists: ReadonlyMap<string, number>;
  readonly pupils: readonly Player[];
  /** Those who wait to be let into a test. */
  readonly late: readonly Player[];
}

function wordsSection({ words, lists }: ClassState): Section {
  const upkeep = [
    pageButton('dicionario listar', WITH_OPTIONS),
    pageButton('dicionario editar'),
    pageButton('dicionario limpar', WITH_OPTIONS),
    { label: 'Copiar para outra turma', call: classCall('copiar') },
    pageButton('dicionario exportar'),
  ];
  return {
    title: 'Palavras',
    text:
      words > 0
        ? `A turma tem ${count(words, 'palavra própria', 'palavras próprias')}.`
        : 'Traga a sua lista, ou jogue com as palavras que vêm no Verbete.',
    items: [...lists].slice(0, LISTS_SHOWN).map(([categoria, size]) => ({
      label: `${categoria} (${number(size)})`,
      call: call('dicionario', { acao: 'listar', categoria }),
    })),
    buttons: [
      { ...pageButton('dicionario importar'), style: 'primary' },
      pageButton('dicionario add'),
      pageButton('dicionario remover'),
      ...(words > 0 ? upkeep : []),
    ],
  };
}

const LESSON: Section = {
  title: 'Aula',
  text: 'A disputa é ao vivo, com telão e pódio. O desafio é uma prova que cada um faz no seu tempo.',
  buttons: [
    { ...pageButton('disputa', WITH_OPTIONS), style: 'primary' },
    pageButton('desafio'),
    { label: 'Ver desafios', call: call('desafio', { acao: 'listar' }) },
  ],
};

function pupilsSection({ pupils, isOpen }: ClassState): Section {
  const door = isOpen ? 'Quem tem o código pode entrar.' : 'A turma está fechada a novos alunos.';
  return {
    title: 'Alunos',
    text: `${pupils.length > 0 ? `${count(pupils.length, 'pessoa')} na turma.` : 'Ninguém entrou ainda.'} ${door}`,
    items: pupils.map(({ id, name }) => ({ label: name, call: pupilCall(id) })),
    buttons: [{ label: isOpen ? 'Fechar a turma' : 'Abrir a turma', call: classCall(isOpen ? 'fechar' : 'abrir') }],
  };
}

const GRADES: Section = {
  title: 'Notas',
  text: 'O boletim é uma planilha com os acertos de cada aluno. O relatório mostra o que a turma mais errou.',
  buttons: [
    { label: 'Boletim', style: 'primary', call: call('relatorio', { acao: 'boletim', ...WITH_OPTIONS }) },
    pageButton('relatorio', WITH_OPTIONS),
  ],
};

const SETTINGS: Section = {
  title: 'Turma',
  text: 'O que é sorteado, quem abre desafios, o nome e o fim da turma.',
  buttons: [pageButton('servidor')],
};

function lateSection({ late }: ClassState): Section {
  return {
    title: 'Esperando para fazer o desafio',
    text: 'Estes nomes entraram depois que ele foi publicado. Libere quem você reconhece.',
    items: late.map(({ id, name }) => ({ label: `Liberar ${name}`, call: classCall('liberar', { aluno: id }) })),
    buttons: late.length > 1 ? [LET_ALL_IN] : [],
    isUrgent: true,
  };
}

export const classSections = (state: ClassState): Section[] => [
  ...(state.late.length > 0 ? [lateSection(state)] : []),
  wordsSection(state),
  LESSON,
  GRADES,
  SETTINGS,
  pupilsSection(state),
];

export async function loadClassPage(context: Context, server: ServerSettings): Promise<ClassPage> {
  const { db } = context;
  const classes = (await loadClassrooms(db)).sort((a, b) => byName(a.name, b.name));
  const classroom = classes.find(({ id }) => id === server.id);
  if (!classroom) return { classes, newClass: NEW_CLASS, sections: [] };

  const [dictionary, roster] = await Promise.all([loadDictionary(db, server), loadRoster(db, server.id)]);
  const sections = classSections({
    isOpen: classroom.isOpen,
    words: ownEntries(dictionary).length,
    lists: ownCategories(dictionary),
    pupils: roster.sort((a, b) => byName(a.name, b.name)),
    late: await loadLatePupils(context, roster),
  });
  return { classes, newClass: NEW_CLASS, sections, takesFile: IMPORT_FILE };
}
