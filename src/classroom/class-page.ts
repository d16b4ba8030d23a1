import type { Context } from '../access/context.js';
import { byName } from '../base/letters.js';
import { type Dictionary, ownCategories, ownEntries } from '../dictionary/dictionary.js';
import { loadDictionary } from '../dictionary/load.js';
import type { Player } from '../games/rules.js';
import { call } from '../screen/call.js';
import type { ClassPage, Section } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { count, number, pageButton, WITH_OPTIONS } from '../screen/wording.js';
import { type Classroom, loadClassrooms, loadRoster } from '../store/classes.js';
import type { ServerSettings } from '../store/servers.js';
import { classCall, LET_ALL_IN, pupilCall } from './classes.js';
import { loadLatePupils } from './pupils.js';

const LISTS_SHOWN = 40;

function wordsSection(dictionary: Dictionary): Section {
  const words = ownEntries(dictionary).length;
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
    items: [...ownCategories(dictionary)].slice(0, LISTS_SHOWN).map(([categoria, size]) => ({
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

function pupilsSection(pupils: readonly Player[], { isOpen }: Classroom): Section {
  const who = isOpen ? 'Quem tem o código pode entrar.' : 'A turma está fechada a novos alunos.';
  return {
    title: 'Alunos',
    text: `${pupils.length > 0 ? `${count(pupils.length, 'pessoa')} na turma.` : 'Ninguém entrou ainda.'} ${who}`,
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

function lateSection(late: readonly Player[]): Section {
  return {
    title: 'Esperando para fazer o desafio',
    text: 'Estes nomes entraram depois que ele foi publicado. Libere quem você reconhece.',
    items: late.map(({ id, name }) => ({ label: `Liberar ${name}`, call: classCall('liberar', { aluno: id }) })),
    buttons: late.length > 1 ? [LET_ALL_IN] : [],
    isUrgent: true,
  };
}

export async function loadClassPage(context: Context, server: ServerSettings): Promise<ClassPage> {
  const { db } = context;
  const classes = (await loadClassrooms(db)).sort((a, b) => byName(a.name, b.name));
  const newClass: Button = { label: 'Nova turma', style: 'primary', call: classCall('criar') };
  const classroom = classes.find(({ id }) => id === server.id);
  if (!classroom) return { classes, newClass, sections: [] };

  const [dictionary, roster] = await Promise.all([loadDictionary(db, server), loadRoster(db, server.id)]);
  roster.sort((a, b) => byName(a.name, b.name));
  const late = await loadLatePupils(context, roster);
  const sections = present(
    late.length > 0 && lateSection(late),
    wordsSection(dictionary),
    LESSON,
    GRADES,
    SETTINGS,
    pupilsSection(roster, classroom),
  );
  return { classes, newClass, sections, takesFile: call('dicionario', { acao: 'importar', arquivo: 'enviado' }) };
}
