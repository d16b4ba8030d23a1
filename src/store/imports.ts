import type { ListSource } from '../dictionary/lists/parse.js';
import type { ImportRef, Outline } from '../dictionary/lists/word-list.js';
import { newId, toJson, type Db } from './store.js';

/** With files of 5 MB, this is what bounds the room that one server can take. */
const KEPT_A_SERVER = 5;

interface State extends Pick<ListSource, 'adjustments' | 'category'> {
  readonly outline: Outline;
}

export interface StoredImport extends ImportRef, State {
  /** The addition that it has made, if any. */
  readonly batchId: string | null;
}

export async function createImport(
  db: Db,
  serverId: string,
  { bytes, ...state }: State & Pick<ListSource, 'bytes'>,
  expiresAt: Date,
): Promise<StoredImport> {
  const id = newId();
  const data = { id, serverId, file: new Uint8Array(bytes), state: toJson(state), expiresAt };
  await db.import.create({ data, select: { id: true } });
  await db.$executeRaw`
    DELETE FROM "Import" WHERE id IN (
      SELECT id FROM "Import" WHERE "serverId" = ${serverId} ORDER BY "expiresAt" DESC OFFSET ${KEPT_A_SERVER})`;
  return { ...state, id, version: 0, batchId: null };
}

export async function loadImport(db: Db, serverId: string, id: string, now: Date): Promise<StoredImport | undefined> {
  const row = await db.import.findFirst({
    where: { id, serverId, expiresAt: { gt: now } },
    select: { version: true, batchId: true, state: true },
  });
  return row ? { ...(row.state as unknown as State), id, version: row.version, batchId: row.batchId } : undefined;
}

export async function loadImportFile(db: Db, id: string): Promise<Uint8Array | undefined> {
  return (await db.import.findUnique({ where: { id }, select: { file: true } }))?.file;
}

/** Saves the next step. Undefined, with nothing changed, if another request has taken it. */
export async function advanceImport(db: Db, stored: StoredImport): Promise<StoredImport | undefined> {
  const { id, version, batchId, ...state } = stored;
  const data = { version: version + 1, state: toJson(state) };
  const { count } = await db.import.updateMany({ where: { id, version }, data });
  return count === 1 ? { ...stored, version: data.version } : undefined;
}

export async function recordBatch(db: Db, id: string, batchId: string | null): Promise<void> {
  await db.import.updateMany({ where: { id }, data: { batchId } });
}

export async function deleteExpiredImports(db: Db, now: Date): Promise<void> {
  await db.import.deleteMany({ where: { expiresAt: { lte: now } } });
}
