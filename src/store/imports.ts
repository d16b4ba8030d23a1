import { type Db, newId, toJson } from './store.js';

/** With files of 5 MB, this is what bounds the room that one server can take. */
const KEPT_A_SERVER = 5;

/** An uploaded list, kept so that it can be read again in another way. */
export interface Import<State = unknown> {
  readonly id: string;
  /** Goes up with each reading, so that a button acts only on the reading that it was shown with. */
  readonly version: number;
  /** The addition that it has made, if any. */
  readonly batchId: string | null;
  /** How it is read: any JSON. */
  readonly state: State;
}

export async function createImport<State extends object>(
  db: Db,
  { bytes, state, ...row }: { serverId: string; bytes: Uint8Array; state: State; expiresAt: Date },
): Promise<Import<State>> {
  const [id, select] = [newId(), { id: true }];
  await db.import.create({ data: { ...row, id, file: new Uint8Array(bytes), state: toJson(state) }, select });
  const where = { serverId: row.serverId };
  const oldest = await db.import.findMany({ where, select, orderBy: { expiresAt: 'desc' }, skip: KEPT_A_SERVER });
  if (oldest.length > 0) await db.import.deleteMany({ where: { OR: oldest } });
  return { id, version: 0, batchId: null, state };
}

export function loadImport(db: Db, serverId: string, id: string, now: Date): Promise<Import | null> {
  return db.import.findFirst({ where: { id, serverId, expiresAt: { gt: now } }, omit: { file: true } });
}

export async function loadImportFile(db: Db, id: string): Promise<Uint8Array | undefined> {
  return (await db.import.findUnique({ where: { id }, select: { file: true } }))?.file;
}

/** Saves the next version. False, with nothing changed, if another request has already done so. */
export async function advanceImport(db: Db, { id, version, state }: Import<object>): Promise<boolean> {
  const data = { version, state: toJson(state) };
  return (await db.import.updateMany({ where: { id, version: version - 1 }, data })).count === 1;
}

export async function recordBatch(db: Db, id: string, batchId: string | null): Promise<void> {
  await db.import.updateMany({ where: { id }, data: { batchId } });
}
