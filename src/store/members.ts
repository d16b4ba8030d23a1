import type { Day } from '../base/calendar.js';
import type { Player } from '../games/rules.js';
import type { Account } from '../screen/request.js';
import { type Member, Prisma } from './generated/client.js';
import type { ServerSettings } from './servers.js';
import type { Db, Transaction } from './store.js';

/** A player as they were seen at one moment. Their roles and account are known only if they are the one who is asking. */
export interface Sighting {
  readonly serverId: string;
  readonly user: Player;
  readonly at: Date;
  readonly roleIds?: readonly string[];
  readonly account?: Account;
}

/** Each at most once. It also locks their rows until the transaction ends, always in one order, so as not to deadlock. */
export async function recordMembers(tx: Transaction, sightings: readonly Sighting[]): Promise<void> {
  const rows = sightings.map(({ serverId, user, at, roleIds, account }) => {
    const since = (moment: Date | string): object =>
      Object.fromEntries([serverId, ...(roleIds ?? [])].map((role) => [role, moment]));
    return {
      serverId,
      ...user,
      at,
      roleIds,
      ...account,
      sinceJoining: since(account?.joinedAt ?? at),
      sinceNow: since(at),
    };
  });
  await tx.$executeRaw`
    WITH given AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) given("serverId" text, id text, name text, at timestamp,
        "roleIds" text[], handle text, "isManager" boolean, "sinceJoining" jsonb, "sinceNow" jsonb))
    INSERT INTO "Member" AS known ("serverId", "userId", name, handle, "isManager", "roleIds", since, "firstSeenAt")
    SELECT "serverId", id, name, handle, coalesce("isManager", false), coalesce("roleIds", '{}'), "sinceJoining", at
    FROM given ORDER BY 1, 2
    ON CONFLICT ("serverId", "userId") DO UPDATE SET (name, handle, "isManager", "roleIds", since) = (
      SELECT name, coalesce(handle, known.handle), coalesce("isManager", known."isManager"),
        coalesce("roleIds", known."roleIds"), "sinceNow" || known.since
      FROM given WHERE ("serverId", id) = (known."serverId", known."userId"))`;
}

/** What an editor has done to a member. */
export type Restrictions = Readonly<Record<'isUnranked' | 'isMuted', boolean>>;

export async function loadRestrictions(db: Db, serverId: string, userId: string): Promise<Restrictions> {
  const where = { serverId_userId: { serverId, userId } };
  const member = await db.member.findUnique({ where, select: { isUnranked: true, isMuted: true } });
  return member ?? { isUnranked: false, isMuted: false };
}

export async function loadMemberName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  return (await db.member.findUnique({ where: { serverId_userId: { serverId, userId } } }))?.name;
}

/** Adds their handle, or else the end of their id, to the name of each one who has a namesake in the server. */
export async function withDistinctNames<Row extends { readonly userId: string; readonly name: string }>(
  db: Db,
  serverId: string,
  rows: readonly Row[],
): Promise<Row[]> {
  const namesakes = await db.$queryRaw<{ userId: string; handle: string | null }[]>`
    SELECT "userId", handle FROM "Member" own WHERE "serverId" = ${serverId} AND "userId" = ANY(${rows.map(({ userId }) => userId)}::text[])
      AND EXISTS (SELECT FROM "Member" WHERE ("serverId", name) = (${serverId}, own.name) AND "userId" <> own."userId" OFFSET 0)`;
  const marks = new Map(namesakes.map(({ userId, handle }) => [userId, handle ?? `…${userId.slice(-4)}`]));
  return rows.map((row) =>
    marks.has(row.userId) ? { ...row, name: `${row.name} (${marks.get(row.userId) ?? ''})` } : row,
  );
}

export const countMembers = (db: Db, serverId: string): Promise<number> => db.member.count({ where: { serverId } });

export interface MemberReport {
  readonly games: number;
  readonly wins: number;
  readonly points: number;
  readonly userId: string;
  readonly name: string;
  /** Once for each time. */
  readonly missed: readonly string[];
}

/** A teacher who plays is no pupil. */
const isEditor = ({ editorRoleId }: ServerSettings): Prisma.Sql =>
  Prisma.sql`("isManager" OR coalesce(${editorRoleId}::text = ANY("roleIds"), false))`;

function someMembers(server: ServerSettings, roleId: string | undefined, skip: number, take: number): Prisma.Sql {
  return Prisma.sql`
    SELECT "userId", name FROM "Member"
    WHERE "serverId" = ${server.id} AND NOT ${isEditor(server)} AND (${roleId ?? null}::text IS NULL OR ${roleId ?? null} = ANY("roleIds"))
    ORDER BY "userId" OFFSET ${skip} LIMIT ${take}`;
}

export async function editorsAmong(db: Db, server: ServerSettings, userIds: readonly string[]): Promise<string[]> {
  const editors = await db.$queryRaw<{ userId: string }[]>`
    SELECT "userId" FROM "Member" WHERE "serverId" = ${server.id} AND "userId" = ANY(${userIds}::text[]) AND ${isEditor(server)}`;
  return editors.map(({ userId }) => userId);
}

/**
 * A slice of the members other than editors, with those who played nothing. Their points are the ranking's. A word
 * missed in a challenge that is still open, or in a daily after `lastClosedDay`, is not told. Written by hand: Prisma has no filtered count.
 */
export async function loadMemberReports(
  db: Db,
  server: ServerSettings,
  { from, to, roleId, lastClosedDay }: Record<'from' | 'to' | 'lastClosedDay', Day> & { roleId: string | undefined },
  skip: number,
  take: number,
): Promise<MemberReport[]> {
  const inOpenChallenges = Prisma.sql`
    SELECT game.id FROM "Challenge" open, LATERAL (SELECT id FROM "Game" WHERE "challengeId" = open.id OFFSET 0) game
    WHERE open."serverId" = ${server.id} AND "closedAt" IS NULL AND NOT practice`;
  const reports = await db.$queryRaw<MemberReport[]>`
    SELECT "userId", name, totals.* FROM (${someMembers(server, roleId, skip, take)}) member,
    LATERAL (
      SELECT count(*)::int AS games, count(*) FILTER (WHERE won)::int AS wins, coalesce(sum("rankedPoints"), 0)::int AS points,
        coalesce(string_to_array(string_agg(array_to_string(missed, E'\\n'), E'\\n') FILTER (WHERE missed <> '{}'
          AND "gameId" NOT IN (${inOpenChallenges})
          AND (day <= ${lastClosedDay} OR (SELECT format <> 'daily' FROM "Game" WHERE id = "gameId"))), E'\\n'), '{}') AS missed
      FROM "Result" WHERE "serverId" = ${server.id} AND "userId" = member."userId" AND day BETWEEN ${from} AND ${to}
        AND NOT casual AND NOT voided) totals`;
  return withDistinctNames(db, server.id, reports);
}

/** A slice of the members other than editors, or of those last seen with a role. */
export async function loadPlayers(
  db: Db,
  server: ServerSettings,
  roleId: string | undefined,
  skip: number,
  take: number,
): Promise<Player[]> {
  const members = await db.$queryRaw<Pick<Member, 'userId' | 'name'>[]>`${someMembers(server, roleId, skip, take)}`;
  return (await withDistinctNames(db, server.id, members)).map(({ userId, name }) => ({ id: userId, name }));
}

/** What a gradebook needs to know of a member. */
export interface KnownMember extends Pick<Member, 'userId' | 'name' | 'roleIds' | 'firstSeenAt' | 'clearedAt'> {
  readonly isEditor: boolean;
  readonly since: Readonly<Record<string, string | undefined>>;
}

/** Those last seen with any of these roles, those who joined any of these challenges, and those named. */
export async function loadKnownMembers(
  db: Db,
  server: ServerSettings,
  { roleIds, challengeIds, userIds }: Record<'roleIds' | 'challengeIds' | 'userIds', readonly string[]>,
  skip: number,
  take: number,
): Promise<KnownMember[]> {
  const members = await db.$queryRaw<KnownMember[]>`
    SELECT "userId", name, ${isEditor(server)} AS "isEditor", "roleIds", "since", "firstSeenAt", "clearedAt" FROM "Member" known
    WHERE "serverId" = ${server.id} AND ("roleIds" && ${roleIds}::text[] OR "userId" = ANY(${userIds}::text[])
      OR EXISTS (SELECT FROM "Entrant" WHERE "userId" = known."userId" AND "challengeId" = ANY(${challengeIds}::text[]) OFFSET 0))
    ORDER BY "userId" OFFSET ${skip} LIMIT ${take}`;
  return withDistinctNames(db, server.id, members);
}
