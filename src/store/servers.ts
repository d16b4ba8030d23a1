import { fold } from '../base/letters.js';
import { DEFAULT_PREFERENCES, type Preferences } from '../games/kind.js';
import type { BotScope, Scope } from '../screen/app.js';
import { Prisma, type Server } from './generated/client.js';
import { type Db, toJson, type Transaction, within } from './store.js';

export const DEFAULT_TIME_ZONE = 'America/Sao_Paulo';

/** prisma/schema.prisma explains each. */
export type ServerSettings = Readonly<Pick<Server, keyof typeof SETTINGS>>;

/** Those that a move's statement brings along. */
export type PlaySettings = Pick<ServerSettings, 'id' | 'timeZone' | 'ownWordsOnly' | 'dictionaryVersion'>;

const GAMES_DELETED_AT_ONCE = 1000;

const SETTINGS = {
  id: true,
  timeZone: true,
  editorRoleId: true,
  ownWordsOnly: true,
  filter: true,
  season: true,
  editorsHostOnly: true,
  postChannelId: true,
  postProblem: true,
  postChosenOn: true,
  postPaused: true,
  lastMonth: true,
  championRoleId: true,
  championRoleBy: true,
  championProblem: true,
  dictionaryVersion: true,
  studyLists: true,
} as const;

/** Creates the server's row if it has none. */
export async function loadServer(db: Db, id: string): Promise<ServerSettings> {
  const server = await db.server.findUnique({ where: { id }, select: SETTINGS });
  // With an empty `update`, Prisma would look and then insert, and two first requests would collide.
  return server ?? db.server.upsert({ where: { id }, create: { id }, update: { id }, select: SETTINGS });
}

/** Until the transaction ends, for a check that requests sent at once must make one at a time. */
export async function lockServer(tx: Transaction, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Server" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** False if that season has already ended. */
export async function advanceSeason(db: Transaction, id: string, season: number): Promise<boolean> {
  return (await db.server.updateMany({ where: { id, season }, data: { season: season + 1 } })).count === 1;
}

export type ServerChanges = Partial<
  Omit<ServerSettings, 'id' | 'dictionaryVersion' | 'studyLists'> &
    Pick<Server, 'morningAt' | 'rolesDueAt' | 'owesGreeting'>
>;

export function updateServer(db: Db | Transaction, id: string, data: ServerChanges): Promise<ServerSettings> {
  return db.server.update({ where: { id }, data, select: SETTINGS });
}

export const isOpenForStudy = ({ studyLists }: ServerSettings, list: string): boolean =>
  studyLists.includes(fold(list));

export async function setOpenForStudy(db: Db, id: string, list: string, isOpen: boolean): Promise<void> {
  const key = fold(list);
  await db.$executeRaw`
    UPDATE "Server" SET "studyLists" = array_remove("studyLists", ${key}) || ${isOpen ? [key] : []}::text[] WHERE id = ${id}`;
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** A condition on servers. Another bot's is left out: Discord would refuse the post, which turns its posts off. */
export function takesPosts(scope: Scope): Prisma.Sql {
  const isOwn = 'botId' in scope ? Prisma.sql`(NOT "hasBot" OR ${scope.botId} = ANY("botIds"))` : Prisma.sql`TRUE`;
  return Prisma.sql`"removedAt" IS NULL AND ${isOwn} AND ${within(scope, 'id')}`;
}

export async function serversDue(
  db: Db,
  column: 'morningAt' | 'rolesDueAt',
  now: Date,
  scope: Scope,
  limit: number,
): Promise<ServerSettings[]> {
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Server" WHERE ${Prisma.raw(`"${column}"`)} <= ${now} AND ${takesPosts(scope)} LIMIT ${limit}`;
  return db.server.findMany({ where: { id: { in: idsOf(due) } }, select: SETTINGS });
}

/** Moves a moment that has come on to the next. False if another process got there first. */
export async function claimServer(
  db: Db | Transaction,
  id: string,
  column: 'morningAt' | 'rolesDueAt',
  now: Date,
  data: ServerChanges,
): Promise<boolean> {
  return (await db.server.updateMany({ where: { id, [column]: { lte: now } }, data })).count === 1;
}

/** False if this joining has been greeted. */
export async function claimGreeting(tx: Transaction, id: string, joinedAt: Date): Promise<boolean> {
  const where = { id, OR: [{ greetedFor: null }, { greetedFor: { lt: joinedAt } }] };
  return (await tx.server.updateMany({ where, data: { greetedFor: joinedAt } })).count === 1;
}

/** True for the one caller that gets to deliver it. */
export async function takeOwedGreeting(db: Db, id: string): Promise<boolean> {
  return (await db.$executeRaw`UPDATE "Server" SET "owesGreeting" = FALSE WHERE id = ${id} AND "owesGreeting"`) === 1;
}

export interface RoleHolder {
  readonly userId: string;
  readonly roleId: string;
}

export async function loadRoleHolders(db: Db, id: string): Promise<RoleHolder[]> {
  const server = await db.server.findUnique({ where: { id }, select: { roleHolders: true } });
  return (server?.roleHolders ?? []) as unknown as RoleHolder[];
}

export async function saveRoleHolders(db: Db, id: string, holders: readonly RoleHolder[]): Promise<void> {
  await db.server.updateMany({ where: { id }, data: { roleHolders: toJson(holders) } });
}

/** Unless something has made it due again meanwhile. */
export async function finishRoles(
  db: Db,
  id: string,
  claimedUntil: Date,
  championProblem: string | null,
): Promise<void> {
  await db.server.updateMany({ where: { id, rolesDueAt: claimedUntil }, data: { rolesDueAt: null, championProblem } });
}

export async function serversWithBot(db: Db, scope: BotScope): Promise<{ own: string[]; unclaimed: string[] }> {
  const rows = await db.$queryRaw<{ id: string; botIds: string[] }[]>`
    SELECT id, "botIds" FROM "Server" WHERE "hasBot" AND ${within(scope, 'id')}`;
  return {
    own: idsOf(rows.filter(({ botIds }) => botIds.includes(scope.botId))),
    unclaimed: idsOf(rows.filter(({ botIds }) => botIds.length === 0)),
  };
}

export async function recordJoined(db: Db, botId: string, ids: string[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Server" (id, "hasBot", "botIds") SELECT unnest(${ids}::text[]), TRUE, ARRAY[${botId}::text]
    ON CONFLICT (id) DO UPDATE
      SET "hasBot" = TRUE, "botIds" = array_remove("Server"."botIds", ${botId}) || EXCLUDED."botIds", "removedAt" = NULL`;
}

/** A server counts as removed only if it has no other bot. */
export async function recordLeft(db: Db, botId: string, ids: string[], at: Date): Promise<void> {
  const others = Prisma.sql`array_remove("botIds", ${botId})`;
  await db.$executeRaw`
    UPDATE "Server" SET "botIds" = ${others}, "hasBot" = ${others} <> '{}',
      "removedAt" = CASE WHEN ${others} = '{}' THEN ${at}::timestamp END
    WHERE id = ANY(${ids}::text[])`;
}

export async function cancelRemoval(db: Db, id: string): Promise<void> {
  await db.server.updateMany({ where: { id, removedAt: { not: null } }, data: { removedAt: null } });
}

export async function serverRemovedBefore(db: Db, moment: Date, scope: Scope): Promise<string | undefined> {
  const removed = Prisma.sql`"removedAt" <= ${moment} AND ${within(scope, 'id')}`;
  return idsOf(await db.$queryRaw`SELECT id FROM "Server" WHERE ${removed} LIMIT 1`)[0];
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

const select = { visual: true, hard: true, strict: true };

export async function loadPreferences(db: Db, userId: string): Promise<Preferences> {
  const saved = await db.preference.findUnique({ where: { userId }, select });
  return (saved as Preferences | null) ?? DEFAULT_PREFERENCES;
}

export async function savePreferences(db: Db, userId: string, changes: Partial<Preferences>): Promise<Preferences> {
  const create = { userId, ...changes };
  return (await db.preference.upsert({ where: { userId }, create, update: changes, select })) as Preferences;
}
