import type { MemberReport, ReportFilter } from '../scores/report-filter.js';
import type { ServerSettings } from '../servers/settings.js';
import { Prisma } from './generated/client.js';
import { withDistinctNames } from './members.js';
import type { Db } from './store.js';

/** A teacher who plays is no pupil. */
const isEditor = ({ editorRoleId }: ServerSettings): Prisma.Sql =>
  Prisma.sql`("isManager" OR coalesce(${editorRoleId}::text = ANY("roleIds"), false))`;

/**
 * A slice of the members other than editors, with those who played nothing. Their points are the ranking's. A word
 * missed in a challenge that is still open is not told. Written by hand: Prisma has no filtered count.
 */
export async function loadMemberReports(
  db: Db,
  server: ServerSettings,
  { from, to, roleId }: ReportFilter,
  skip: number,
  take: number,
): Promise<MemberReport[]> {
  const reports = await db.$queryRaw<MemberReport[]>`
    SELECT "userId", name, totals.* FROM (
      SELECT "userId", name FROM "Member"
      WHERE "serverId" = ${server.id} AND NOT ${isEditor(server)} AND (${roleId ?? null}::text IS NULL OR ${roleId ?? null} = ANY("roleIds"))
      ORDER BY "userId" OFFSET ${skip} LIMIT ${take}) member,
    LATERAL (
      SELECT count(*)::int AS games, count(*) FILTER (WHERE won)::int AS wins, coalesce(sum("rankedPoints"), 0)::int AS points,
        coalesce(string_to_array(string_agg(array_to_string(missed, E'\\n'), E'\\n') FILTER (WHERE missed <> '{}' AND NOT EXISTS (
          SELECT FROM "Game" JOIN "Challenge" open ON open.id = "challengeId"
          WHERE "Game".id = "gameId" AND "closedAt" IS NULL AND NOT practice OFFSET 0)), E'\\n'), '{}') AS missed
      FROM "Result" WHERE "serverId" = ${server.id} AND "userId" = member."userId" AND day BETWEEN ${from} AND ${to}
        AND NOT casual AND NOT voided) totals`;
  return withDistinctNames(db, server.id, reports);
}

/** What a gradebook needs to know of a member. */
export interface KnownMember {
  readonly userId: string;
  readonly name: string;
  readonly isEditor: boolean;
  readonly roleIds: readonly string[];
  readonly since: Readonly<Record<string, string | undefined>>;
  readonly clearedAt: Date | null;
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
    SELECT "userId", name, ${isEditor(server)} AS "isEditor", "roleIds", "since", "clearedAt" FROM "Member" known
    WHERE "serverId" = ${server.id} AND ("roleIds" && ${roleIds}::text[] OR "userId" = ANY(${userIds}::text[])
      OR EXISTS (SELECT FROM "Entrant" WHERE "userId" = known."userId" AND "challengeId" = ANY(${challengeIds}::text[]) OFFSET 0))
    ORDER BY "userId" OFFSET ${skip} LIMIT ${take}`;
  return withDistinctNames(db, server.id, members);
}
