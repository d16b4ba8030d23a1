import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry } from '../dictionary/entry.js';
import { fold } from '../base/letters.js';
import type { ServerSettings } from '../servers/settings.js';
import { Prisma } from './generated/client.js';
import { newId, toJson, type Db, type Transaction } from './store.js';

const FIELDS = ['word', 'category', 'level', 'clue'] as const;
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

export interface DictionaryEdit {
  readonly insert?: { readonly batchId: string; readonly entries: readonly Entry[] };
  /** Own entries, whole. */
  readonly replace?: readonly Entry[];
  /** Kept under the batch's id until an editor asks for them. */
  readonly offer?: { readonly batchId: string; readonly updates: readonly Entry[]; readonly expiresAt: Date };
  readonly remove?: string;
  readonly hide?: string;
}

/**
 * The entries as a table, each column travelling as one text: Prisma would bind 100,000 cells one by one, and on the
 * embedded database every game waits for the statement.
 */
function asTable(entries: readonly Entry[]): Prisma.Sql {
  const cells = [(entry: Entry) => fold(entry.word), ...FIELDS.map((field) => (entry: Entry) => entry[field] ?? '')];
  const columns = cells.map((cell) => Prisma.sql`string_to_array(${entries.map(cell).join('\n')}, E'\\n', '')`);
  return Prisma.sql`unnest(${Prisma.join(columns)}) given(key, word, category, level, clue)`;
}

async function claimVersion(tx: Transaction, id: string, expected?: string): Promise<boolean> {
  const where = { id, dictionaryVersion: expected };
  return (await tx.server.updateMany({ where, data: { dictionaryVersion: newId() } })).count === 1;
}

/** One transaction. False, with nothing changed, if the dictionary is no longer at the version that `server` has. */
export async function editDictionary(db: Db, server: ServerSettings, edit: DictionaryEdit): Promise<boolean> {
  const serverId = server.id;
  const { insert, replace = [], offer, remove, hide } = edit;
  const inserted = asTable(insert?.entries ?? []);
  const replaced = asTable(replace);
  // Moves that queued up while the rows were prepared go first, instead of also waiting for the transaction.
  if ((insert?.entries.length ?? 0) + replace.length > MANY_ROWS) await sleep(BREATHER_MS);

  return db.$transaction(async (tx) => {
    if (!(await claimVersion(tx, serverId, server.dictionaryVersion))) return false;
    if (insert) {
      await tx.$executeRaw`
        INSERT INTO "Entry" ("serverId", "batchId", key, word, category, level, clue)
        SELECT ${serverId}, ${insert.batchId}, key, word, category, level, clue
        FROM ${inserted}`;
    }
    if (replace.length > 0) {
      await tx.$executeRaw`
        UPDATE "Entry" own SET category = given.category, level = given.level, clue = given.clue FROM ${replaced}
        WHERE (own."serverId", own.key, own.word) = (${serverId}, given.key, given.word)`;
    }
    if (offer) {
      const { batchId: id, updates, expiresAt } = offer;
      await tx.batch.create({ data: { id, serverId, updates: toJson(updates), expiresAt }, select: { id: true } });
    }
    if (remove) await tx.entry.deleteMany({ where: { serverId, key: fold(remove), word: remove } });
    if (hide) await tx.server.updateMany({ where: { id: serverId }, data: { hiddenWords: { push: hide } } });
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

export async function loadOfferedUpdates(db: Db, serverId: string, batchId: string): Promise<Entry[] | undefined> {
  const batch = await db.batch.findFirst({ where: { id: batchId, serverId } });
  return batch?.updates as Entry[] | undefined;
}

export async function deleteExpiredOffers(db: Db, now: Date): Promise<void> {
  await db.batch.deleteMany({ where: { expiresAt: { lt: now } } });
}
