// Adding words to a dictionary, and reporting what was added.
import type { Context } from '../access/context.js';
import { fold } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { aside, type Block, bullets, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { LIST, present, rich, strong, term, type Text } from '../screen/text.js';
import { count, list, mention, number, quote } from '../screen/wording.js';
import { deleteBatchEntries, loadOfferedUpdates, type Update } from '../store/entries.js';
import type { Db } from '../store/store.js';
import { type Entry, inherit, LIMITS, OWN_WORDS, parseEntry, PROBLEMS } from '../words/entry.js';
import { checkDetails, type Details, requireWords } from './asked.js';
import { asStored, type Dictionary, filledIn, identityOf, listOf, roomLeft, sameEntryFinder } from './dictionary.js';
import type { RefusedLine } from './lists/word-list.js';
import { changeDictionary, newBatch } from './load.js';

function wouldChange(given: Entry, own: Entry): boolean {
  const updated = inherit(given, own);
  const [current, next] = [filledIn(own), filledIn(updated)];
  return next.level !== current.level || next.clue !== current.clue || listOf(updated) !== listOf(own);
}

/** Finds the server's entries that one of those given refers to. A new entry has none. */
function matcher(dictionary: Dictionary, distinct: ReadonlyMap<string, Entry>): (given: Entry) => readonly Entry[] {
  const findSame = sameEntryFinder(dictionary);
  const categorised = new Set<Entry>();
  return (given) => {
    const own = dictionary.own.get(given.word);
    if (!own) return [];
    const plain = findSame({ ...given, category: null });
    if (given.category === null) return plain?.category === null ? [plain] : own;
    const same = findSame(given);
    if (same) return [same];
    // An entry that has no category moves to the first one that its word is given.
    if (!plain || listOf(plain) !== '' || categorised.has(plain) || distinct.has(identityOf(plain))) return [];
    categorised.add(plain);
    return [plain];
  };
}

function findLookalikes({ drawable }: Dictionary, added: readonly string[]): [string, string][] {
  const byKey = new Map(Array.from(drawable.keys(), (word) => [fold(word), word]));
  return added.flatMap((word): [string, string][] => {
    const key = fold(word);
    const other = byKey.get(key) ?? word;
    byKey.set(key, word);
    return other !== word && !drawable.has(word) ? [[word, other]] : [];
  });
}

export interface Addition {
  readonly batchId: string;
  /** A word comes once for each category that it was added to. */
  readonly added: readonly string[];
  /** Added words that the server already had in another category. */
  readonly shared: readonly string[];
  readonly existing: readonly string[];
  /** How many of the existing words came with something new. */
  readonly updatable: number;
  /** Existing words that came with something new, but are in several categories and named none. */
  readonly ambiguous: readonly string[];
  /** A word comes once for each time that it was given again in the same category. */
  readonly repeated: readonly string[];
  /** New words, each with an entry that differs from it only in accents. */
  readonly lookalikes: readonly (readonly [string, string])[];
}

export type NoRoom = Readonly<Record<'wanted' | 'room', number>>;

/** Adds all the new entries, or none if they do not all fit. Changes to existing ones are only offered. */
export function addEntries(db: Db, serverId: string, entries: readonly Entry[], at: Date): Promise<Addition | NoRoom> {
  const distinct = new Map<string, Entry>();
  const repeated: string[] = [];
  for (const entry of entries) {
    const identity = identityOf(entry);
    const first = distinct.get(identity);
    if (first) repeated.push(entry.word);
    // A repeat only fills in what the first left blank.
    distinct.set(identity, asStored(first ? inherit(first, entry) : entry));
  }
  const { batchId, expiresAt } = newBatch(at);

  return changeDictionary<Addition | NoRoom>(db, serverId, (dictionary) => {
    const [fresh, existing, ambiguous, updates]: [Entry[], string[], string[], Update[]] = [[], [], [], []];
    const entriesMeant = matcher(dictionary, distinct);
    for (const given of distinct.values()) {
      const own = entriesMeant(given);
      if (own[0]) existing.push(given.word);
      else fresh.push(given);
      if (!own[0] || !own.every((entry) => wouldChange(given, entry))) continue;
      if (own.length > 1) ambiguous.push(given.word);
      else updates.push({ ...given, from: own[0].category });
    }
    const room = roomLeft(dictionary);
    if (fresh.length > room) return { outcome: { room, wanted: fresh.length } };

    const added = fresh.map(({ word }) => word);
    const shared = [...new Set(added.filter((word) => dictionary.own.has(word)))];
    const lookalikes = findLookalikes(dictionary, added);
    const offer = updates.length > 0 ? { batchId, expiresAt, updates } : undefined;
    return {
      outcome: { batchId, added, shared, existing, ambiguous, updatable: updates.length, repeated, lookalikes },
      edit: fresh.length > 0 || offer ? { insert: { batchId, entries: fresh }, offer } : undefined,
    };
  });
}

/** How many entries changed, or undefined if the offer has expired. */
export async function acceptUpdates(db: Db, serverId: string, batchId: string): Promise<number | undefined> {
  const updates = await loadOfferedUpdates(db, serverId, batchId);
  if (!updates) return undefined;
  return changeDictionary(db, serverId, (dictionary) => {
    const findSame = sameEntryFinder(dictionary);
    const replace = updates.flatMap((update) => {
      const old = findSame({ ...update, category: update.from });
      const entry = inherit(update, old);
      // Since the offer, the entry may have gone, or its word may have been added to the new category.
      return old && (findSame(entry) ?? old) === old ? [{ old, entry }] : [];
    });
    return { outcome: replace.length, edit: { replace } };
  });
}

const REFUSALS_SHOWN = 8;
const PLAY = call('forca', { modo: 'solo', categoria: OWN_WORDS });

/** Names the first few, and attaches the rest. Those from a file are named with their line. */
export function describeRefused(refused: readonly RefusedLine[], isFile: boolean): Pick<Message, 'blocks' | 'file'> {
  const placeOf = ({ line, sheet }: RefusedLine): string =>
    `${isFile ? 'Linha' : 'Item'} ${line}${sheet ? ` de ${quote(sheet, 31)}` : ''}`;
  const shown = refused
    .slice(0, REFUSALS_SHOWN)
    .map((item) => `${isFile ? `${placeOf(item)}, ` : ''}${quote(item.text, 30)}: ${PROBLEMS[item.problem]}.`);
  const blocks = stack(refused.length > 0 && paragraph(strong(count(refused.length, 'recusada'))), bullets(shown));
  if (refused.length <= REFUSALS_SHOWN) return { blocks };

  const lines = refused.map((item) => `${placeOf(item)}: ${item.text.slice(0, 60)} (${PROBLEMS[item.problem]})\r\n`);
  const file = { name: 'recusadas.txt', bytes: new TextEncoder().encode(lines.join('')) };
  return { blocks: [...blocks, paragraph('Todas elas estão no arquivo.')], file };
}

/** `reading` says how a file was read, and is absent for typed words. `next` takes the place of playing with them. */
export function additionMessage(
  addition: Addition,
  refused: readonly RefusedLine[],
  reading?: Block[],
  next?: Button,
): Message {
  const { batchId: lote, added, shared, existing, ambiguous, updatable, lookalikes, repeated } = addition;
  const refusals = describeRefused(refused, reading !== undefined);
  const pairs = lookalikes.map(([word, other]) => `${word} (já existe ${other})`);
  return {
    blocks: stack(
      ...(reading ?? []),
      paragraph(
        added.length > 0
          ? rich`${strong(count(added.length, 'palavra adicionada', 'palavras adicionadas'))}: ${list(added)}.`
          : strong('Nenhuma palavra adicionada.'),
        shared.length > 0 && rich`Agora em mais de uma ${LIST}, cada uma com a sua dica: ${list(shared, 100)}.`,
        existing.length > 0 &&
          rich`${strong([count(existing.length, 'já estava', 'já estavam'), term(' aqui', ' no dicionário')])}: ${list(existing, 200)}.`,
        updatable > 0 &&
          rich`${count(updatable, 'palavra veio', 'palavras vieram')} com outra ${LIST}, dica ou nível. Para fazer a troca, use ${strong('Atualizar')}.`,
        ambiguous.length > 0 &&
          rich`Para trocar a dica ou o nível do que está em mais de uma ${LIST}, diga qual: ${list(ambiguous, 100)}.`,
        repeated.length > 0 &&
          rich`${count(repeated.length, 'repetição foi ignorada', 'repetições foram ignoradas')}: ${list([...new Set(repeated)], 100)}.`,
        pairs.length > 0 && rich`Atenção: com outro acento, conta como outra palavra. Confira ${list(pairs, 250)}.`,
      ),
      ...refusals.blocks,
      added.length > 0 &&
        !next &&
        aside(
          rich`Para jogar com ${added.length > 1 ? 'elas' : 'ela'} em grupo, escolha a ${LIST} em ${mention('disputa')} ou ${mention('desafio')}.`,
        ),
    ),
    buttons: present<Button>(
      next ?? (added.length > 0 && { label: 'Jogar', style: 'primary', call: PLAY }),
      updatable > 0 && { label: 'Atualizar', call: call('dicionario', { acao: 'atualizar', lote }) },
      added.length > 0 && { label: 'Desfazer', call: call('dicionario', { acao: 'desfazer', lote }) },
    ),
    file: refusals.file,
    tone: added.length > 0 ? 'good' : undefined,
  };
}

export function dictionaryFull(wanted: number, room: number): Text {
  return rich`Nada foi adicionado: cabem até ${number(LIMITS.entries)} palavras ao todo. Você enviou ${count(wanted, 'nova')}, e há espaço para ${number(room)}. Envie menos palavras ou remova algumas.`;
}

export async function addWords({ db, request }: Context, asked: Details & { words: string }): Promise<Reply> {
  checkDetails(asked);
  const entries: Entry[] = [];
  const refused: RefusedLine[] = [];
  for (const [index, word] of requireWords(asked.words).entries()) {
    const parsed = parseEntry({ ...asked, word });
    if ('entry' in parsed) entries.push(parsed.entry);
    else refused.push({ line: index + 1, text: word, problem: parsed.problem });
  }
  const addition = await addEntries(db, request.serverId, entries, request.at);
  if ('room' in addition) throw new Refusal(dictionaryFull(addition.wanted, addition.room));
  return { message: additionMessage(addition, refused) };
}

export async function acceptOffer({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const updated = await acceptUpdates(db, request.serverId, batchId);
  if (updated === undefined) throw new Refusal('Essa atualização expirou. Envie as palavras de novo.');
  // A new message, so that the report and its Desfazer stay where they are.
  const done = count(updated, 'palavra atualizada', 'palavras atualizadas');
  return { message: notice(rich`${done}. Confira com ${mention('dicionario listar')}.`) };
}

export async function undoAddition({ db, request }: Context, { batchId }: { batchId: string }): Promise<Reply> {
  const removed = await deleteBatchEntries(db, request.serverId, batchId);
  if (removed === 0) throw new Refusal('Não há nada para desfazer: essas palavras já foram removidas.');
  return inPlace(
    notice(`Desfeito: ${count(removed, 'palavra removida', 'palavras removidas')}. As que já existiam continuam lá.`),
  );
}
