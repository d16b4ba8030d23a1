// Changes to a server's dictionary, apart from how they are asked for and reported.
import { DAY_MS, later } from '../base/calendar.js';
import { fold } from '../base/letters.js';
import { type Batch, type DictionaryEdit, editDictionary, loadOfferedUpdates, type Update } from '../store/entries.js';
import { loadServer } from '../store/servers.js';
import { type Db, newId } from '../store/store.js';
import { builtInEntries } from '../words/built-in.js';
import { type Entry, inherit, withoutClears } from '../words/entry.js';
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

/** `CLEAR` is stored only for a built-in word, where it stops a blank from taking the built-in value. */
export const asStored = (entry: Entry): Entry => (builtInEntries.has(entry.word) ? entry : withoutClears(entry));

function wouldChange(given: Entry, own: Entry): boolean {
  const updated = inherit(given, own);
  const [current, next] = [filledIn(own), filledIn(updated)];
  return next.level !== current.level || next.clue !== current.clue || listOf(updated) !== listOf(own);
}

/** Finds the server's entries that one of those given refers to. A new entry has none. */
function matcher(dictionary: Dictionary, distinct: ReadonlyMap<string, Entry>): (given: Entry) => readonly Entry[] {
  const findSame = twinFinder(dictionary);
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
    const findSame = twinFinder(dictionary);
    const replace = updates.flatMap((update) => {
      const old = findSame({ ...update, category: update.from });
      const entry = inherit(update, old);
      // Since the offer, the entry may have gone, or its word may have been added to the new category.
      return old && (findSame(entry) ?? old) === old ? [{ old, entry }] : [];
    });
    return { outcome: replace.length, edit: { replace } };
  });
}
