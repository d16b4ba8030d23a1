import { DAY_MS, later } from '../base/calendar.js';
import { fold } from '../base/letters.js';
import { editDictionary, loadOfferedUpdates, type DictionaryEdit } from '../store/entries.js';
import { loadServer } from '../store/servers.js';
import { newId, type Db } from '../store/store.js';
import { builtInEntries } from './built-in.js';
import { roomLeft, type Dictionary } from './dictionary.js';
import { inherit, type Addition, type Entry } from './entry.js';
import { loadDictionary } from './load.js';

const OFFER_LIFE_MS = 7 * DAY_MS;

/** Plans an edit and saves it, planning again if another editor got in between. */
export async function changeDictionary<Outcome>(
  db: Db,
  serverId: string,
  plan: (dictionary: Dictionary) => { readonly outcome: Outcome; readonly edit?: DictionaryEdit },
): Promise<Outcome> {
  for (;;) {
    const server = await loadServer(db, serverId);
    const { outcome, edit } = plan(await loadDictionary(db, server));
    if (!edit || (await editDictionary(db, server, edit))) return outcome;
  }
}

function bringsNews(given: Entry, current: Entry): boolean {
  const next = inherit(given, current);
  return (
    fold(next.category ?? '') !== fold(current.category ?? '') ||
    next.level !== current.level ||
    next.clue !== current.clue
  );
}

function findLookalikes({ drawable }: Dictionary, added: readonly string[]): [string, string][] {
  const byKey = new Map(Array.from(drawable.keys(), (word) => [fold(word), word]));
  return added.flatMap((word): [string, string][] => {
    const key = fold(word);
    const other = byKey.get(key);
    byKey.set(key, word);
    return other !== undefined && !drawable.has(word) ? [[word, other]] : [];
  });
}

/** Adds all the new words, or none if they do not all fit. A word given twice keeps what came first. */
export function addEntries(
  db: Db,
  serverId: string,
  given: readonly Entry[],
  at: Date,
): Promise<Addition | { readonly room: number; readonly wanted: number }> {
  const distinct = new Map<string, Entry>();
  for (const entry of given) distinct.set(entry.word, inherit(distinct.get(entry.word) ?? entry, entry));
  const batchId = newId();

  return changeDictionary<Addition | { room: number; wanted: number }>(db, serverId, (dictionary) => {
    const entries = [...distinct.values()].filter(({ word }) => !dictionary.own.has(word));
    const known = [...distinct.values()].filter(({ word }) => dictionary.own.has(word));
    const updates = known.filter((entry) => bringsNews(entry, dictionary.drawable.get(entry.word) ?? entry));
    const room = roomLeft(dictionary);
    if (entries.length > room) return { outcome: { room, wanted: entries.length } };

    const added = entries.map(({ word }) => word);
    const existing = known.map(({ word }) => word);
    const offer = updates.length > 0 ? { batchId, updates, expiresAt: later(at, OFFER_LIFE_MS) } : undefined;
    return {
      outcome: { batchId, added, existing, updatable: updates.length, lookalikes: findLookalikes(dictionary, added) },
      edit: entries.length > 0 || offer ? { insert: { batchId, entries }, offer } : undefined,
    };
  });
}

/** How many entries changed, or undefined if the offer has expired. */
export async function acceptUpdates(db: Db, serverId: string, batchId: string): Promise<number | undefined> {
  const updates = await loadOfferedUpdates(db, serverId, batchId);
  if (!updates) return undefined;
  return changeDictionary(db, serverId, ({ own }) => {
    const replace = updates.filter(({ word }) => own.has(word)).map((entry) => inherit(entry, own.get(entry.word)));
    return { outcome: replace.length, edit: { replace } };
  });
}

/** Taking out a server's version of a built-in entry must not bring the built-in one back. */
export function removal(word: string): DictionaryEdit {
  return { remove: word, hide: builtInEntries.has(word) ? word : undefined };
}
