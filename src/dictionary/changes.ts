import { DAY_MS, later } from '../base/calendar.js';
import { fold } from '../base/letters.js';
import { type DictionaryEdit, editDictionary, loadOfferedUpdates, type Replacement } from '../store/entries.js';
import { loadServer } from '../store/servers.js';
import { type Db, newId } from '../store/store.js';
import { builtInEntries } from '../words/built-in.js';
import { type Addition, type Batch, type Entry, inherit, type Update, withoutClears } from '../words/entry.js';
import { type Dictionary, filledIn, identityOf, listOf, roomLeft, twinFinder } from './dictionary.js';
import { loadDictionary } from './load.js';

const BATCH_DAYS = 7;

export const newBatch = (at: Date): Batch => ({ batchId: newId(), expiresAt: later(at, BATCH_DAYS * DAY_MS) });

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

/** Only a built-in word has anything to clear. */
export const asStored = (entry: Entry): Entry => (builtInEntries.has(entry.word) ? entry : withoutClears(entry));

/** A word given twice in one category keeps what came first, and takes from the second only what was blank. */
function mergeRepeats(given: readonly Entry[]): { distinct: Map<string, Entry>; repeated: Entry[] } {
  const distinct = new Map<string, Entry>();
  const repeated: Entry[] = [];
  for (const entry of given) {
    const identity = identityOf(entry);
    const first = distinct.get(identity);
    if (first) repeated.push(entry);
    distinct.set(identity, asStored(first ? inherit(first, entry) : entry));
  }
  return { distinct, repeated };
}

function bringsNews(given: Entry, own: Entry): boolean {
  const updated = inherit(given, own);
  const [current, next] = [filledIn(own), filledIn(updated)];
  return next.level !== current.level || next.clue !== current.clue || listOf(updated) !== listOf(own);
}

interface Sorted {
  readonly fresh: Entry[];
  readonly existing: string[];
  readonly ambiguous: string[];
  readonly updates: Update[];
}

/** Tells what is new from what speaks of an entry that is already there. */
function sortOut(dictionary: Dictionary, distinct: ReadonlyMap<string, Entry>): Sorted {
  const sorted: Sorted = { fresh: [], existing: [], ambiguous: [], updates: [] };
  const twinOf = twinFinder(dictionary);
  const filed = new Set<Entry>();

  function entriesMeant(given: Entry): readonly Entry[] {
    const own = dictionary.own.get(given.word);
    if (!own) return [];
    const loose = twinOf({ ...given, category: null });
    if (given.category === null) return loose?.category === null ? [loose] : own;
    const same = twinOf(given);
    if (same) return [same];
    // A word that was in no category is filed under the first that it is given.
    if (!loose || listOf(loose) !== '' || filed.has(loose) || distinct.has(identityOf(loose))) return [];
    filed.add(loose);
    return [loose];
  }

  for (const given of distinct.values()) {
    const meant = entriesMeant(given);
    const [own] = meant;
    if (!own) {
      sorted.fresh.push(given);
      continue;
    }
    sorted.existing.push(given.word);
    if (!meant.every((entry) => bringsNews(given, entry))) continue;
    if (meant.length > 1) sorted.ambiguous.push(given.word);
    else sorted.updates.push({ ...given, from: own.category });
  }
  return sorted;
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

/** Adds all the new entries, or none if they do not all fit. Changes to existing ones are only offered. */
export function addEntries(
  db: Db,
  serverId: string,
  given: readonly Entry[],
  at: Date,
): Promise<Addition | { readonly room: number; readonly wanted: number }> {
  const { distinct, repeated } = mergeRepeats(given);
  const batch = newBatch(at);
  const { batchId } = batch;

  return changeDictionary<Addition | { room: number; wanted: number }>(db, serverId, (dictionary) => {
    const { fresh, existing, ambiguous, updates } = sortOut(dictionary, distinct);
    const room = roomLeft(dictionary);
    if (fresh.length > room) return { outcome: { room, wanted: fresh.length } };

    const added = fresh.map(({ word }) => word);
    const shared = [...new Set(added.filter((word) => dictionary.own.has(word)))];
    const lookalikes = findLookalikes(dictionary, added);
    const offer = updates.length > 0 ? { ...batch, updates } : undefined;
    return {
      outcome: { batchId, added, shared, existing, ambiguous, updatable: updates.length, repeated, lookalikes },
      edit: fresh.length > 0 || offer ? { insert: { batchId, entries: fresh }, offer } : undefined,
    };
  });
}

/** Leaves out an update whose entry has gone, or whose word has since been added to the category that it brings. */
function replacementsFor(dictionary: Dictionary, updates: readonly Update[]): Replacement[] {
  const twinOf = twinFinder(dictionary);
  function entryFor({ from, ...update }: Update): Entry | undefined {
    if (from !== undefined) return twinOf({ ...update, category: from });
    const own = dictionary.own.get(update.word);
    return own?.length === 1 ? own[0] : twinOf(update);
  }
  return updates.flatMap((update) => {
    const old = entryFor(update);
    const entry = inherit(update, old);
    return old && (twinOf(entry) ?? old) === old ? [{ old, entry }] : [];
  });
}

/** How many entries changed, or undefined if the offer has expired. */
export async function acceptUpdates(db: Db, serverId: string, batchId: string): Promise<number | undefined> {
  const updates = await loadOfferedUpdates(db, serverId, batchId);
  if (!updates) return undefined;
  return changeDictionary(db, serverId, (dictionary) => {
    const replace = replacementsFor(dictionary, updates);
    return { outcome: replace.length, edit: { replace } };
  });
}
