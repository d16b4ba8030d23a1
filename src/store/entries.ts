import { setTimeout as sleep } from 'node:timers/promises';
import { fold } from '../base/letters.js';
import type { Entry } from '../words/entry.js';
import { Prisma } from './generated/client.js';
import type { ServerSettings } from './servers.js';
import { type Db, newId, toJson } from './store.js';

const MANY_ROWS = 2000;
const PAUSE_MS = 25;

/** Fetched as one text, since 20,000 rows through Prisma would stall every game. No entry holds a tab or a line break. */
export async function loadEntries(db: Db, serverId: string): Promise<{ own: Entry[]; hidden: string[] }> {
  const [{ text }] = await db.$queryRaw<[{ text: string | null }]>`
    SELECT string_agg(concat(word, E'\\t', category, E'\\t', level, E'\\t', clue), E'\\n') AS text
    FROM "Entry" WHERE "serverId" = ${serverId}`;
  const server = await db.server.findUnique({ where: { id: serverId }, select: { hiddenWords: true } });
  const own = (text?.split('\n') ?? []).map((line) => {
    const [word, category, level, clue] = line.split('\t').map((cell) => (cell === '' ? null : cell));
    return { word, category, level, clue } as Entry;
  });
  return { own, hidden: server?.hiddenWords ?? [] };
}

/** One addition or removal, which is kept for as long as its buttons work. */
export interface Batch {
  readonly batchId: string;
  readonly expiresAt: Date;
}

/** New details for the entry of this word that is in the category `from`. */
export type Update = Entry & { readonly from: string | null };

/** With the addition that made it, if it has been stored before. */
type StoredEntry = Entry & { readonly batchId?: string };

/** The entries that a removal deleted, and the built-in words that it hid. */
interface Removal {
  readonly entries: readonly StoredEntry[];
  readonly hidden: readonly string[];
}

/** Its entries are as they are stored: a blank is not filled in from the built-in word. */
export interface DictionaryEdit {
  readonly insert?: { readonly batchId: string; readonly entries: readonly StoredEntry[] };
  readonly replace?: readonly { readonly old: Entry; readonly entry: Entry }[];
  readonly offer?: Batch & { readonly updates: readonly Update[] };
  /** The batch keeps them, and the words in `hide`, so that they can be restored. */
  readonly remove?: Batch & { readonly entries: readonly Entry[] };
  /** Closes a removal whose entries are in `insert`. */
  readonly restore?: { readonly batchId: string; readonly stillHidden: string[] };
  readonly hide?: string[];
  readonly respell?: { readonly from: string; readonly to: string };
}
type Part<Name extends keyof DictionaryEdit> = NonNullable<DictionaryEdit[Name]>;

/**
 * Arrays for `unnest`: the key, word and category, then any other fields. Each is sent as one text, since Prisma would
 * bind 100,000 cells one by one while every game on the embedded database waits. An empty cell arrives as null.
 */
function columns(entries: readonly StoredEntry[], ...others: (keyof StoredEntry)[]): Prisma.Sql {
  const fields = (['word', 'category', ...others] as const).map((field) => entries.map((entry) => entry[field]));
  const all = [entries.map(({ word }) => fold(word)), ...fields];
  return Prisma.join(all.map((cells) => Prisma.sql`string_to_array(${cells.join('\n')}, E'\\n', '')`));
}

function inserting(serverId: string, { batchId, entries }: Part<'insert'>): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "Entry" ("serverId", "batchId", key, word, category, level, clue)
    SELECT ${serverId}, coalesce(batch, ${batchId}), key, word, coalesce(category, ''), level, clue
    FROM unnest(${columns(entries, 'level', 'clue', 'batchId')}) given(key, word, category, level, clue, batch)`;
}

function replacing(serverId: string, replacements: Part<'replace'>): Prisma.Sql {
  const [olds, entries] = [replacements.map(({ old }) => old), replacements.map(({ entry }) => entry)];
  return Prisma.sql`
    UPDATE "Entry" own
    SET (key, word, category, level, clue) = (given.key, given.word, coalesce(given.category, ''), given.level, given.clue)
    FROM unnest(${columns(olds)}, ${columns(entries, 'level', 'clue')})
      given(old_key, old_word, old_category, key, word, category, level, clue)
    WHERE (own."serverId", own.key, own.word, own.category) = (${serverId}, old_key, old_word, coalesce(old_category, ''))`;
}

function removing(serverId: string, remove: Part<'remove'>, hidden: readonly string[]): Prisma.Sql {
  return Prisma.sql`
    WITH gone AS (
      DELETE FROM "Entry" own USING unnest(${columns(remove.entries)}) given(key, word, category)
      WHERE (own."serverId", own.key, own.word, own.category) = (${serverId}, given.key, given.word, coalesce(given.category, ''))
      RETURNING own.word, nullif(own.category, '') AS category, level, clue, "batchId")
    INSERT INTO "Batch" (id, "serverId", "expiresAt", removal)
    SELECT ${remove.batchId}, ${serverId}, ${remove.expiresAt}::timestamp,
      jsonb_build_object('entries', coalesce(jsonb_agg(gone), '[]'), 'hidden', ${hidden}::text[])
    FROM gone`;
}

/** Each spelling that was corrected, with what it is now. */
export async function loadRespellings(db: Db, id: string): Promise<Map<string, string>> {
  const server = await db.server.findUnique({ where: { id }, select: { respellings: true } });
  return new Map(Object.entries((server?.respellings ?? {}) as Record<string, string>));
}

/** Earlier spellings of the word follow it to the new one. */
function withRespelling(known: Map<string, string>, { from, to }: Part<'respell'>): Record<string, string> {
  const kept = [...known.set(from, to)].filter(([old]) => old !== to);
  return Object.fromEntries(kept.map(([old, current]) => [old, current === from ? to : current]));
}

/** One transaction. False, with nothing changed, if the dictionary is no longer at the version that `server` has. */
export async function editDictionary(db: Db, server: ServerSettings, edit: DictionaryEdit): Promise<boolean> {
  const { id: serverId, dictionaryVersion } = server;
  const { insert, replace, offer, remove, restore, respell, hide = [] } = edit;
  const data = {
    dictionaryVersion: newId(),
    hiddenWords: restore?.stillHidden ?? { push: hide },
    respellings: respell && withRespelling(await loadRespellings(db, serverId), respell),
  };
  const statements = [
    insert && inserting(serverId, insert),
    replace && replacing(serverId, replace),
    remove && removing(serverId, remove, hide),
  ];
  // Moves that queued up while the rows were prepared go first, instead of also waiting for the transaction.
  if ([insert?.entries, replace, remove?.entries].some((rows = []) => rows.length > MANY_ROWS)) await sleep(PAUSE_MS);

  return db.$transaction(async (tx) => {
    if ((await tx.server.updateMany({ where: { id: serverId, dictionaryVersion }, data })).count === 0) return false;
    for (const statement of statements) if (statement) await tx.$executeRaw(statement);
    if (restore) await tx.batch.deleteMany({ where: { id: restore.batchId } });
    if (offer) {
      const { batchId: id, updates, expiresAt } = offer;
      await tx.batch.create({ data: { id, serverId, updates: toJson(updates), expiresAt }, select: { id: true } });
    }
    return true;
  });
}

/** Deletes the entries that a batch added, and says how many were still there. */
export function deleteBatchEntries(db: Db, serverId: string, batchId: string): Promise<number> {
  return db.$transaction(async (tx) => {
    await tx.server.updateMany({ where: { id: serverId }, data: { dictionaryVersion: newId() } });
    return (await tx.entry.deleteMany({ where: { serverId, batchId } })).count;
  });
}

export async function loadOfferedUpdates(db: Db, serverId: string, batchId: string): Promise<Update[] | undefined> {
  const batch = await db.batch.findFirst({ where: { id: batchId, serverId }, select: { updates: true } });
  return (batch?.updates ?? undefined) as Update[] | undefined;
}

export async function loadRemoval(db: Db, serverId: string, batchId: string): Promise<Removal | undefined> {
  const batch = await db.batch.findFirst({ where: { id: batchId, serverId }, select: { removal: true } });
  return (batch?.removal ?? undefined) as Removal | undefined;
}
