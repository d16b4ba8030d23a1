// Picks the words of a worksheet, has a thread make its PDF, and says what came out.
import { randomInt } from 'node:crypto';
import type { Context } from '../access/context.js';
import { byName, fold } from '../base/letters.js';
import { knownCategory } from '../dictionary/asked.js';
import { type Dictionary, entriesOf } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import { squaresOf } from '../games/cruzadas/layout.js';
import { conceal } from '../games/spoilers.js';
import { Refusal } from '../handler/refusal.js';
import { inWorker } from '../runtime/worker.js';
import { paragraph, stack, warning } from '../screen/blocks.js';
import type { Reply } from '../screen/reply.js';
import { code, plain, present, rich, strong, type Text } from '../screen/text.js';
import { capitalised, count, list, mention, number } from '../screen/wording.js';
import { type Entry, OWN_WORDS } from '../words/entry.js';
import { type Item, KIND_LABELS, type KindName, type Order, VERSIONS, WIDEST_GRID, type Worksheet } from './order.js';

const MOST_WORDS = 300;
const LONGEST_TITLE = 60;
/** In characters, of a reply. The key names every word. */
const ROOM_FOR_WORDS = 300;
const GRIDS: readonly KindName[] = ['cruzadas', 'caca-palavras'];

interface PrintOptions {
  readonly kind: KindName;
  readonly category?: string;
  readonly versions: number;
  readonly title?: string;
}

/** A list of the server's own is printed without the built-in words whose category has the same name. */
function entriesToPrint(dictionary: Dictionary, category: string): Entry[] {
  const own = entriesOf(dictionary, { category, ownOnly: true });
  const entries = own.length > 0 ? own : entriesOf(dictionary, { category });
  if (entries.length === 0) {
    throw new Refusal(
      rich`Escolha o que imprimir em ${code('categoria')}, ou traga a sua lista com ${mention('dicionario importar')}.`,
    );
  }
  if (entries.length > MOST_WORDS) {
    throw new Refusal(
      `São ${number(entries.length)} palavras, e dá para imprimir até ${MOST_WORDS} de uma vez. Escolha uma lista menor.`,
    );
  }
  return entries.sort((a, b) => byName(a.word, b.word));
}

interface Selection {
  readonly items: readonly Item[];
  readonly withoutClue: readonly string[];
  readonly misfits: readonly string[];
}

function select(entries: readonly Entry[], kind: KindName): Selection {
  const fits = ({ word }: Item): boolean =>
    !GRIDS.includes(kind) || (squaresOf(word).length > 1 && squaresOf(word).length <= WIDEST_GRID);
  const all = entries.map(({ word, clue }) => ({ word, clue: conceal(clue ?? '', [word]) ?? '' }));
  return {
    items: all.filter((item) => item.clue !== '' && fits(item)),
    withoutClue: all.filter(({ clue }) => clue === '').map(({ word }) => word),
    misfits: all.filter((item) => item.clue !== '' && !fits(item)).map(({ word }) => word),
  };
}

function leftOutLines({ withoutClue, misfits }: Selection, room: number): Text[] {
  return present<Text>(
    withoutClue.length > 0 && rich`De fora, por falta de dica: ${list(withoutClue, room)}.`,
    misfits.length > 0 && rich`De fora, porque a grade leva de 2 a ${WIDEST_GRID} letras: ${list(misfits, room)}.`,
  );
}

function leftOutAdvice(selection: Selection): Text[] {
  return present(
    ...leftOutLines(selection, ROOM_FOR_WORDS),
    selection.withoutClue.length > 0 && 'Escreva na lista as dicas que faltam, e imprima de novo.',
    selection.misfits.length > 0 && 'As atividades sem grade aceitam palavras de qualquer tamanho.',
  );
}

/** A list may be named after one of its words. */
function listTitle(category: string, items: readonly Item[]): string | undefined {
  const words = items.map(({ word }) => word);
  return category !== OWN_WORDS && conceal(category, words) === category ? capitalised(category) : undefined;
}

function fileName(kind: KindName, title = ''): string {
  const words = fold(title).match(/[A-Z\d]+/g) ?? [];
  return `${[kind, ...words].join('-').toLowerCase()}.pdf`;
}

function pagesLine({ parts }: Worksheet, versions: number): string {
  const pages = parts * versions;
  const split = parts > 1 ? `A lista foi dividida em ${parts} partes, de uma página cada. ` : '';
  const sheets = pages > 1 ? `As páginas 1 ${pages > 2 ? 'a' : 'e'} ${pages} são` : 'A página 1 é';
  return `${split}${sheets} para entregar, e o gabarito começa na ${pages + 1}.`;
}

export async function printWorksheet({ db, request }: Context, options: PrintOptions): Promise<Reply> {
  const { kind, versions } = options;
  if (options.title !== undefined && options.title.length > LONGEST_TITLE)
    throw new Refusal(`O título passa de ${LONGEST_TITLE} caracteres. Encurte-o e tente de novo.`);
  const dictionary = await dictionaryOf(db, request.serverId);
  const category = knownCategory(dictionary, options.category) ?? OWN_WORDS;
  const selection = select(entriesToPrint(dictionary, category), kind);
  const { items } = selection;
  if (items.length === 0)
    throw new Refusal('Nenhuma palavra dessa lista serve para esta atividade.', paragraph(...leftOutAdvice(selection)));

  const listName = listTitle(category, items);
  const notes = leftOutLines(selection, Infinity).map((line) => plain(line));
  const order: Order = { kind, title: options.title ?? listName, items, versions, seed: randomInt(2 ** 32), notes };
  const worksheet = await inWorker<Worksheet>(import.meta.resolve('#paper-worker'), order);

  const unprintable = present(!worksheet.isTitlePrintable && 'título', ...worksheet.unprintable);
  const inVersions = versions > 1 && rich`, nas versões ${list(VERSIONS.slice(0, versions))}`;
  const blocks = stack(
    paragraph(
      rich`${strong(KIND_LABELS[kind])}: ${count(items.length, 'palavra')}${inVersions}.`,
      pagesLine(worksheet, versions),
      worksheet.repeatsVersions && 'Com tão poucas palavras, algumas versões saíram iguais.',
    ),
    paragraph(...leftOutAdvice(selection)),
    unprintable.length > 0 &&
      warning(rich`Um emoji ou símbolo que não sei imprimir saiu como □ em: ${list(unprintable, ROOM_FOR_WORDS)}.`),
  );
  return { message: { blocks, file: { name: fileName(kind, listName), bytes: worksheet.bytes } } };
}
