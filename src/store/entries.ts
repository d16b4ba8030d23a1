import type { Entry } from '../engine/entry.js';
import { fold } from '../engine/letters.js';
import type { ServerSettings } from '../engine/settings.js';
import { newId, toJson, type Db, type Transaction } from './store.js';

// Reading more rows than this at once would stall the event loop.
const PAGE = 2000;

export async function loadEntries(db: Db, serverId: string): Promise<{ own: Entry[]; hidden: string[] }> {
  const own: Entry[] = [];
  for (let skip = 0; own.length === skip; skip += PAGE) {
    const page = await db.entry.findMany({
      where: { serverId },
      select: { word: true, category: true, level: true, clue: true },
      orderBy: [{ key: 'asc' }, { word: 'asc' }],
      skip,
      take: PAGE,
    });
    own.push(...(page as Entry[]));
  }
  const server = await db.server.findUnique({ where: { id: serverId }, select: { hiddenWords: true } });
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

const asJson = (entries: readonly Entry[]): string =>
  JSON.stringify(entries.map((entry) => ({ ...entry, key: fold(entry.word) })));

async function claimVersion(tx: Transaction, id: string, expected?: string): Promise<boolean> {
  const where = { id, dictionaryVersion: expected };
  return (await tx.server.updateMany({ where, data: { dictionaryVersion: newId() } })).count === 1;
}

/** One transaction. False, with nothing changed, if the dictionary is no longer at the version that `server` has. */
export function editDictionary(db: Db, server: ServerSettings, edit: DictionaryEdit): Promise<boolean> {
  const serverId = server.id;
  const { insert, replace = [], offer, remove, hide } = edit;
  // Rows travel as one JSON value: Prisma would bind each of 140,000 cells on its own.
  const inserted = asJson(insert?.entries ?? []);
  const replaced = asJson(replace);

  return db.$transaction(async (tx) => {
    if (!(await claimVersion(tx, serverId, server.dictionaryVersion))) return false;
    if (insert) {
      await tx.$executeRaw`
        INSERT INTO "Entry" ("serverId", "batchId", key, word, category, level, clue)
        SELECT ${serverId}, ${insert.batchId}, key, word, category, level, clue
        FROM json_populate_recordset(NULL::"Entry", ${inserted}::json)`;
    }
    if (replace.length > 0) {
      await tx.$executeRaw`
        UPDATE "Entry" old SET category = new.category, level = new.level, clue = new.clue
        FROM json_populate_recordset(NULL::"Entry", ${replaced}::json) new
        WHERE (old."serverId", old.key, old.word) = (${serverId}, new.key, new.word)`;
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
