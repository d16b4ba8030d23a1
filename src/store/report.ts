import type { MemberReport, ReportFilter } from '../scores/report-filter.js';
import type { Db } from './store.js';

/** A slice of the members, with those who played nothing. Written by hand: Prisma has no filtered count. */
export function loadMemberReports(
  db: Db,
  serverId: string,
  { from, to, roleId }: ReportFilter,
  skip: number,
  take: number,
): Promise<MemberReport[]> {
  return db.$queryRaw`
    SELECT "userId", name, totals.* FROM (
      SELECT "userId", name FROM "Member"
      WHERE "serverId" = ${serverId} AND (${roleId ?? null}::text IS NULL OR ${roleId ?? null} = ANY("roleIds"))
      ORDER BY "userId" OFFSET ${skip} LIMIT ${take}) member,
    LATERAL (
      SELECT count(*)::int AS games, count(*) FILTER (WHERE won)::int AS wins, coalesce(sum(points), 0)::int AS points,
        coalesce(string_to_array(string_agg(array_to_string(missed, E'\\n'), E'\\n') FILTER (WHERE missed <> '{}'), E'\\n'), '{}') AS missed
      FROM "Result" WHERE "serverId" = ${serverId} AND "userId" = member."userId" AND day BETWEEN ${from} AND ${to} AND NOT casual) totals`;
}

export interface Pupil {
  readonly userId: string;
  readonly name: string;
  readonly roleIds: readonly string[];
}

/** Those last seen with any of these roles, and everyone who has joined it if it is a class on the page. */
export function loadPupils(db: Db, serverId: string, roleIds: string[], skip: number, take: number): Promise<Pupil[]> {
  return db.$queryRaw`
    SELECT "userId", name, "roleIds" FROM "Member" WHERE "serverId" = ${serverId} AND "roleIds" && ${roleIds}::text[]
    UNION ALL SELECT id, name, '{}' FROM "Pupil" WHERE "classId" = ${serverId}
    ORDER BY 1 OFFSET ${skip} LIMIT ${take}`;
}
