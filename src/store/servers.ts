import type { Scope } from '../screen/app.js';
import type { ServerSettings } from '../servers/settings.js';
import { within } from './scope.js';
import type { Db, Transaction } from './store.js';

const GAMES_DELETED_AT_ONCE = 1000;

const SETTINGS = {
  id: true,
  timeZone: true,
  editorRoleId: true,
  ownWordsOnly: true,
  filter: true,
  season: true,
  editorsHostOnly: true,
  recapChannelId: true,
  recapProblem: true,
  dictionaryVersion: true,
} as const;

/** For a server that is using the bot: creates its row, or takes back its removal. */
export async function loadServer(db: Db, id: string): Promise<ServerSettings> {
  const server = await db.server.findUnique({ where: { id }, select: { ...SETTINGS, removedAt: true } });
  if (server?.removedAt === null) return server;
  return db.server.upsert({ where: { id }, create: { id }, update: { removedAt: null }, select: SETTINGS });
}

/** Until the transaction ends, for a check that requests sent at once must make one at a time. */
export async function lockServer(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Server" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** False if that season has already ended. */
export async function advanceSeason(db: Db, id: string, season: number): Promise<boolean> {
  return (await db.server.updateMany({ where: { id, season }, data: { season: season + 1 } })).count === 1;
}

export type ServerChanges = Partial<Omit<ServerSettings, 'id' | 'dictionaryVersion'> & { recapAt: Date | null }>;

export function updateServer(db: Db | Transaction, id: string, data: ServerChanges): Promise<ServerSettings> {
  return db.server.update({ where: { id }, data, select: SETTINGS });
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

export async function serversDueForRecap(db: Db, now: Date, scope: Scope, limit: number): Promise<ServerSettings[]> {
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Server" WHERE "recapAt" <= ${now} AND "removedAt" IS NULL AND ${within(scope, 'id')}
    ORDER BY "recapAt" LIMIT ${limit}`;
  return db.server.findMany({ where: { id: { in: idsOf(due) } }, select: SETTINGS });
}

export async function serversWithBot(db: Db, scope: Scope): Promise<string[]> {
  return idsOf(await db.$queryRaw`SELECT id FROM "Server" WHERE "hasBot" AND ${within(scope, 'id')}`);
}

export async function recordJoined(db: Db, ids: string[]): Promise<void> {
  await db.server.createMany({ data: ids.map((id) => ({ id })), skipDuplicates: true });
  await db.server.updateMany({ where: { id: { in: ids } }, data: { hasBot: true, removedAt: null } });
}

export async function recordLeft(db: Db, ids: string[], removedAt: Date): Promise<void> {
  await db.server.updateMany({ where: { id: { in: ids } }, data: { hasBot: false, removedAt } });
}

export async function serverRemovedBefore(db: Db, moment: Date, scope: Scope): Promise<string | undefined> {
  return idsOf(
    await db.$queryRaw`SELECT id FROM "Server" WHERE "removedAt" <= ${moment} AND ${within(scope, 'id')} LIMIT 1`,
  )[0];
}

export async function deleteServer(tx: Transaction, id: string): Promise<void> {
  await tx.entry.deleteMany({ where: { serverId: id } });
  await tx.server.deleteMany({ where: { id } });
}

/** Call it until the server is gone: deleting a large one at once would hold up the others' games. */
export async function deleteSomeOfServer(db: Db, id: string): Promise<void> {
  const { count } = await db.game.deleteMany({ where: { serverId: id }, limit: GAMES_DELETED_AT_ONCE });
  if (count < GAMES_DELETED_AT_ONCE) await db.$transaction((tx) => deleteServer(tx, id));
}
