import { setTimeout as sleep } from 'node:timers/promises';
import { fold } from '../base/letters.js';
import type { Batch, Entry, Update } from '../words/entry.js';
import { Prisma } from './generated/client.js';
import type { ServerSettings } from './servers.js';
import { type Db, newId, toJson, type Transaction } from './store.js';

const MANY_ROWS = 2000;
const BREATHER_MS = 25;

/** As one text: 20,000 rows through Prisma would stall every game. No entry holds a tab or a line break. */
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

export interface Replacement {
  readonly old: Entry;
  readonly entry: Entry;
}

/** What a removal took, as it was stored. */
export interface Removal {
  readonly entries: readonly (Entry & { readonly batchId: string })[];
  readonly hidden: readonly string[];
}

/** Own entries are named as they are stored, blanks left blank. */
export interface DictionaryEdit {
  readonly insert?: { readonly batchId: string; readonly entries: readonly Entry[] };
  readonly replace?: readonly Replacement[];
  readonly offer?: Batch & { readonly updates: readonly Update[] };
  /** The batch keeps them, and the words in `hide`, so that they can be restored. */
  readonly remove?: Batch & { readonly entries: readonly Entry[] };
  readonly restore?: Removal & { readonly batchId: string };
  readonly hide?: readonly string[];
  readonly respell?: { readonly from: string; readonly to: string };
}

/**
 * Each column travels as one text: Prisma would bind 100,000 cells one by one, and on the embedded database every game
 * waits for the statement. An empty cell arrives as null.
 */
function column<Row>(rows: readonly Row[], cell: (row: Row) => string | null): Prisma.Sql {
  return Prisma.sql`string_to_array(${rows.map(cell).join('\n')}, E'\\n', '')`;
}

/** Key, word and category. */
function identityColumns(entries: readonly Entry[]): Prisma.Sql {
  return Prisma.join([
    column(entries, ({ word }) => fold(word)),
    column(entries, ({ word }) => word),
    column(entries, ({ category }) => category),
  ]);
}

/** Key, word, category, level and clue. */
function entryColumns(entries: readonly Entry[]): Prisma.Sql {
  return Prisma.join([
    identityColumns(entries),
    column(entries, ({ level }) => level),
    column(entries, ({ clue }) => clue),
  ]);
}

function inserting(serverId: string, { batchId, entries }: Required<DictionaryEdit>['insert']): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "Entry" ("serverId", "batchId", key, word, category, level, clue)
    SELECT ${serverId}, ${batchId}, key, word, coalesce(category, ''), level, clue
    FROM unnest(${entryColumns(entries)}) given(key, word, category, level, clue)`;
}

function replacing(serverId: string, replacements: readonly Replacement[]): Prisma.Sql {
  const olds = identityColumns(replacements.map(({ old }) => old));
  const entries = entryColumns(replacements.map(({ entry }) => entry));
  return Prisma.sql`
    UPDATE "Entry" own
    SET (key, word, category, level, clue) = (given.key, given.word, coalesce(given.category, ''), given.level, given.clue)
    FROM unnest(${olds}, ${entries}) given(old_key, old_word, old_category, key, word, category, level, clue)
    WHERE (own."serverId", own.key, own.word, own.category) = (${serverId}, old_key, old_word, coalesce(old_category, ''))`;
}

function removing(serverId: string, remove: Required<DictionaryEdit>['remove'], hidden: readonly string[]): Prisma.Sql {
  return Prisma.sql`
    WITH gone AS (
      DELETE FROM "Entry" own USING unnest(${identityColumns(remove.entries)}) given(key, word, category)
      WHERE (own."serverId", own.key, own.word, own.category) = (${serverId}, given.key, given.word, coalesce(given.category, ''))
      RETURNING own.word, nullif(own.category, '') AS category, level, clue, "batchId")
    INSERT INTO "Batch" (id, "serverId", "expiresAt", removal)
    SELECT ${remove.batchId}, ${serverId}, ${remove.expiresAt}::timestamp,
      jsonb_build_object('entries', coalesce(jsonb_agg(gone), '[]'), 'hidden', ${hidden}::text[])
    FROM gone`;
}

function restoring(serverId: string, { batchId, entries, hidden }: Required<DictionaryEdit>['restore']): Prisma.Sql {
  return Prisma.sql`
    WITH spent AS (DELETE FROM "Batch" WHERE id = ${batchId}),
      shown AS (
        UPDATE "Server" SET "hiddenWords" = ARRAY(SELECT unnest("hiddenWords") EXCEPT SELECT unnest(${hidden}::text[]))
        WHERE id = ${serverId})
    INSERT INTO "Entry" ("serverId", "batchId", key, word, category, level, clue)
    SELECT ${serverId}, batch, key, word, coalesce(category, ''), level, clue
    FROM unnest(${column(entries, (entry) => entry.batchId)}, ${entryColumns(entries)})
      given(batch, key, word, category, level, clue)`;
}

/** Earlier spellings of the word follow it to the new one. */
function respelling(serverId: string, { from, to }: Required<DictionaryEdit>['respell']): Prisma.Sql {
  return Prisma.sql`
    UPDATE "Server" SET respellings = (
      SELECT coalesce(jsonb_object_agg(key, CASE value WHEN ${from} THEN ${to} ELSE value END), '{}')
      FROM jsonb_each_text(respellings || jsonb_build_object(${from}::text, ${to}::text)) WHERE key <> ${to})
    WHERE id = ${serverId}`;
}

/** Each spelling that was corrected, with what it is now. */
export async function loadRespellings(db: Db, id: string): Promise<Map<string, string>> {
  const server = await db.server.findUnique({ where: { id }, select: { respellings: true } });
  return new Map(Object.entries((server?.respellings ?? {}) as Record<string, string>));
}

async function claimVersion(tx: Transaction, id: string, expected?: string): Promise<boolean> {
  const where = { id, dictionaryVersion: expected };
  return (await tx.server.updateMany({ where, data: { dictionaryVersion: newId() } })).count === 1;
}

/** One transaction. False, with nothing changed, if the dictionary is no longer at the version that `server` has. */
export async function editDictionary(db: Db, server: ServerSettings, edit: DictionaryEdit): Promise<boolean> {
  const serverId = server.id;
  const { insert, replace, offer, remove, restore, respell, hide = [] } = edit;
  const statements = [
    insert && inserting(serverId, insert),
    replace && replacing(serverId, replace),
    remove && removing(serverId, remove, hide),
    restore && restoring(serverId, restore),
    respell && respelling(serverId, respell),
  ];
  // Moves that queued up while the rows were prepared go first, instead of also waiting for the transaction.
  const rows = [insert?.entries, replace, remove?.entries, restore?.entries];
  if (rows.some((some = []) => some.length > MANY_ROWS)) await sleep(BREATHER_MS);

  return db.$transaction(async (tx) => {
    if (!(await claimVersion(tx, serverId, server.dictionaryVersion))) return false;
    for (const statement of statements) if (statement) await tx.$executeRaw(statement);
    if (offer) {
      const { batchId: id, updates, expiresAt } = offer;
      await tx.batch.create({ data: { id, serverId, updates: toJson(updates), expiresAt }, select: { id: true } });
    }
    if (hide.length > 0) {
      await tx.server.updateMany({ where: { id: serverId }, data: { hiddenWords: { push: [...hide] } } });
    }
    return true;
  });
}

/** Deletes the entries that a batch added, and says how many were still there. */
export function deleteBatchEntries(db: Db, serverId: string, batchId: string): Promise<number> {
  return db.$transaction(async (tx) => {
    await claimVersion(tx, serverId);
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

export async function deleteExpiredOffers(db: Db, now: Date): Promise<void> {
  await db.batch.deleteMany({ where: { expiresAt: { lt: now } } });
}
