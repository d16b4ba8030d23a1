// The class's page: its lists, and one list as a table. A list is a category of the class's own words.
import type { Context } from '../../access/context.js';
import { byName, fold } from '../../base/letters.js';
import { type Dictionary, filledIn, ownCategories, ownEntries } from '../../dictionary/dictionary.js';
import { type Concealment, loadConcealment, untilWhen } from '../../dictionary/load.js';
import { wallCall } from '../../formats/wall.js';
import { aside, heading, paragraph, stack } from '../../screen/blocks.js';
import { call, type Call } from '../../screen/call.js';
import type { TabContent } from '../../screen/home.js';
import { pageButtons, pageNumber, pageOf } from '../../screen/paging.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import { type Cell, table } from '../../screen/table.js';
import { joined, present, rich } from '../../screen/text.js';
import { count, number, pageButton, WITH_OPTIONS } from '../../screen/wording.js';
import { loadServer } from '../../store/servers.js';
import { CLEAR, type Entry, LEVEL_LABELS } from '../../words/entry.js';
import { classCall } from '../classes.js';

/** The name, in calls, of the words that are in no list. */
export const NO_LIST = CLEAR;

const WORDS_A_PAGE = 100;

const listCall = (categoria: string): Call => classCall('lista', { categoria });

const listLabel = (list: string): string => (list === NO_LIST ? 'Sem lista' : list);

/** A list's entries, as they are stored. */
export function entriesIn(dictionary: Dictionary, list: string): Entry[] {
  const key = fold(list);
  const spellings = new Set([...dictionary.categories.keys(), NO_LIST].filter((name) => fold(name) === key));
  return ownEntries(dictionary).filter((entry) => spellings.has(filledIn(entry).category ?? NO_LIST));
}

const loadLists = async ({ db, request }: Context): Promise<Concealment> =>
  loadConcealment(db, await loadServer(db, request.serverId), request);

export async function listsTab(context: Context): Promise<TabContent> {
  const { whole, visible } = await loadLists(context);
  const [sizes, shown] = [ownCategories(whole), ownCategories(visible)];
  const unlisted = entriesIn(whole, NO_LIST).length;
  // Where a built-in category has the same name, the dictionary goes by that one's spelling.
  const typed = new Map(ownEntries(whole).map(({ category }) => [whole.categories.get(category ?? ''), category]));
  const rows = [...sizes].map(([list, size]) => {
    const text = typed.get(list) ?? list;
    const note = shown.get(list) === size ? undefined : 'oculta para os alunos';
    return [{ text, note, call: listCall(text) }, number(size)];
  });
  if (unlisted > 0)
    rows.push([{ text: listLabel(NO_LIST), call: listCall(NO_LIST), note: undefined }, number(unlisted)]);
  const firstSteps = paragraph(
    'Comece por uma lista de palavras: cole-a ou traga um arquivo. Com ela, você joga ao vivo, passa atividades e imprime folhas.',
  );
  return {
    blocks: [rows.length > 0 ? table('Listas', ['Lista', 'Palavras'], rows) : firstSteps],
    buttons: present<Button>(
      { ...pageButton('dicionario importar'), style: 'primary' },
      rows.length > 0 ? pageButton('dicionario exportar') : { label: 'Jogar sem celulares', call: wallCall() },
    ),
  };
}

function buttonsOf(categoria: string): Button[] {
  const rename = { label: 'Renomear', call: classCall('renomear-lista', { categoria }) };
  if (categoria === NO_LIST) return [{ ...rename, label: 'Dar um nome', style: 'primary' }];
  const withList = { categoria, ...WITH_OPTIONS };
  return [
    { label: 'Jogar ao vivo', style: 'primary', call: call('disputa', withList) },
    { label: 'Jogar sem celulares', call: wallCall({ categoria }) },
    { label: 'Passar atividade', call: call('desafio', withList) },
    { label: 'Imprimir', call: call('imprimir', { categoria }) },
    { label: 'Estudar', call: call('revisar', { acao: 'estudar', categoria }) },
    { label: 'Quem aprendeu', call: call('relatorio', { acao: 'palavras', categoria }) },
    { label: 'Copiar para outras turmas', isMinor: true, call: classCall('copiar', { categoria }) },
    { ...pageButton('dicionario importar', { categoria }), label: 'Colar mais palavras', isMinor: true },
    { ...rename, isMinor: true },
    { ...pageButton('dicionario limpar', { categoria }), style: 'danger', isMinor: true },
  ];
}

/** With no entry, it is the row in which a new word is typed. */
function rowOf(categoria: string, hasLevels: boolean, entry?: Entry): Cell[] {
  const { word = '', clue, level } = entry ?? {};
  const save = classCall('palavra', { categoria, antes: word });
  const remove = classCall('remover-palavra', { categoria, antes: word });
  return present<Cell>(
    { text: word, save, input: { name: 'palavra', placeholder: entry ? undefined : 'Nova palavra' } },
    {
      text: clue ?? '',
      input: { name: 'dica', isLong: true, placeholder: entry ? 'Sem dica' : 'O significado' },
    },
    hasLevels && { text: level ? LEVEL_LABELS[level] : '', input: { name: 'nivel' } },
    { text: '', remove: entry && remove },
  );
}

/** One that has lost its last word is still shown, so that this can be undone. */
export async function showList(context: Context, asked: { list: string; page: number }): Promise<Reply> {
  const { list } = asked;
  const { whole, visible, by } = await loadLists(context);
  const stored = entriesIn(whole, list);
  const entries = stored.map(filledIn).sort((a, b) => byName(a.word, b.word));
  const { items, page, pages } = pageOf(entries, asked.page, WORDS_A_PAGE);
  const hasLevels = stored.some(({ level }) => level !== null);
  const withoutClue = entries.filter(({ clue }) => clue === null).length;
  const isConcealed = visible !== whole && entriesIn(visible, list).length < stored.length;

  const head = present('Palavra', 'Dica', hasLevels && 'Nível');
  const rows = [undefined, ...items].map((entry) => rowOf(list, hasLevels, entry));
  const turning = pageButtons(listCall(list), page, page < pages).map((button) => ({ ...button, isMinor: true }));
  return inPlace({
    address: classCall('lista', { categoria: list, pagina: String(page) }),
    blocks: stack(
      heading(listLabel(list)),
      paragraph(
        joined(
          ' ',
          `${count(entries.length, 'palavra')}${withoutClue > 0 ? `, ${number(withoutClue)} sem dica` : ''}.`,
          list === NO_LIST && 'Dê um nome a elas para usá-las em uma atividade.',
          isConcealed && rich`A lista fica oculta para os alunos ${untilWhen(by, context.request.at)}.`,
        ),
      ),
      table('Palavras', [...head, ''], rows),
      pageNumber(page, pages),
      isConcealed && aside('O que você mudar aqui não muda uma atividade que já está aberta.'),
    ),
    buttons: entries.length > 0 ? [...turning, ...buttonsOf(list)] : [],
  });
}
