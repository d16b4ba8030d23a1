// Changing a list from its table. Each change answers with the call that takes it back.
import leven from 'leven';
import type { Context } from '../../access/context.js';
import { fold } from '../../base/letters.js';
import { dictionaryFull } from '../../dictionary/add.js';
import { asStored, type Dictionary, filledIn, roomLeft, withInherited } from '../../dictionary/dictionary.js';
import { changeDictionary, newBatch } from '../../dictionary/load.js';
import { Refusal } from '../../handler/refusal.js';
import type { Call } from '../../screen/call.js';
import type { Reply, Saved } from '../../screen/reply.js';
import { quote } from '../../screen/wording.js';
import type { DictionaryEdit } from '../../store/entries.js';
import { CLEAR, type Entry, parseEntry, PROBLEMS } from '../../words/entry.js';
import { classCall } from '../classes.js';
import { entriesIn, showList } from './lists.js';

interface Row {
  readonly list: string;
  readonly page: number;
  /** The word that the row had. Empty in the row for a new one. */
  readonly before: string;
}

interface Typed {
  readonly word?: string;
  readonly clue?: string;
  readonly level?: string;
}

interface Plan {
  readonly outcome: Saved;
  readonly edit: DictionaryEdit;
}

/** With more letters changed, it is another word, which must not inherit the old one's mistakes. */
const LONGEST_CORRECTION = 2;

/** The call that makes the row `antes` what `entry` is. */
function restoring({ list, page }: Row, antes: string, entry: Entry): Call {
  const { word: palavra, clue } = withInherited(entry);
  const typed = { palavra, dica: clue ?? CLEAR, nivel: entry.level ?? '' };
  return classCall('palavra', { categoria: list, pagina: String(page), antes, ...typed });
}

function entryOfRow(dictionary: Dictionary, { list, before }: Row): Entry {
  const entry = entriesIn(dictionary, list).find(({ word }) => word === before);
  if (!entry) throw new Refusal(`${quote(before)} não está mais nesta lista. Recarregue a página.`);
  return entry;
}

/** A new word with no clue takes the built-in one. A clue that is erased stays erased. */
function entryTyped(list: string, old: Entry | undefined, { word = '', clue, level }: Typed): Entry {
  const parsed = parseEntry({ word, level, category: list, clue: clue ?? (old && filledIn(old).clue ? CLEAR : '') });
  if ('problem' in parsed)
    throw new Refusal(`Não salvei ${word === '' ? 'a linha' : quote(word)}: ${PROBLEMS[parsed.problem]}.`);
  const { entry } = parsed;
  // Its stored category may be blank, and an open test conceals the list by what is stored.
  return asStored(old?.word === entry.word ? { ...entry, category: old.category } : entry);
}

function planRow(dictionary: Dictionary, row: Row, typed: Typed, at: Date): Plan {
  const old = row.before === '' ? undefined : entryOfRow(dictionary, row);
  const entry = entryTyped(row.list, old, typed);
  const { word } = entry;
  if (word !== old?.word && entriesIn(dictionary, row.list).some((other) => other.word === word))
    throw new Refusal(`${word} já está nesta lista. Nada foi salvo.`);

  if (!old) {
    if (roomLeft(dictionary) < 1) throw new Refusal(dictionaryFull(1, 0));
    const undo = classCall('remover-palavra', { categoria: row.list, pagina: String(row.page), antes: word });
    const insert = { batchId: newBatch(at).batchId, entries: [entry] };
    return { outcome: { done: `${word} entrou na lista.`, undo }, edit: { insert } };
  }
  const isRespelt =
    word !== old.word &&
    dictionary.own.get(old.word)?.length === 1 &&
    leven(fold(word), fold(old.word)) <= LONGEST_CORRECTION;
  return {
    outcome: {
      done: word === old.word ? `${word} foi salva.` : `${old.word} virou ${word}.`,
      undo: restoring(row, word, old),
    },
    edit: { replace: [{ old, entry }], respell: isRespelt ? { from: old.word, to: word } : undefined },
  };
}

export async function saveRow(context: Context, { word, clue, level, ...row }: Row & Typed): Promise<Reply> {
  const { db, request } = context;
  const saved = await changeDictionary(db, request.serverId, (dictionary) =>
    planRow(dictionary, row, { word, clue, level }, request.at),
  );
  return { ...(await showList(context, row)), saved };
}

export async function removeRow(context: Context, row: Row): Promise<Reply> {
  const { db, request } = context;
  const saved = await changeDictionary(db, request.serverId, (dictionary): Plan => {
    const old = entryOfRow(dictionary, row);
    return {
      outcome: { done: `${old.word} saiu da lista.`, undo: restoring(row, '', old) },
      edit: { remove: { ...newBatch(request.at), entries: [old] } },
    };
  });
  return { ...(await showList(context, row)), saved };
}
