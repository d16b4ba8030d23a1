import type { Day } from '../base/calendar.js';
import type { Report } from '../scores/results.js';
import type { Db } from './store.js';

/** Written by hand: Prisma has no filtered count, and cannot group by the elements of an array. */
export async function loadReport(db: Db, serverId: string, since: Day): Promise<Report> {
  const members = await db.$queryRaw<Report['members']>`
    SELECT name, count(*)::int AS games, count(*) FILTER (WHERE won)::int AS wins, sum(points)::int AS points
    FROM "Result" JOIN "Member" USING ("serverId", "userId")
    WHERE "serverId" = ${serverId} AND day >= ${since} AND "userId" <> ''
    GROUP BY "userId", name ORDER BY points DESC, name`;
  const missed = await db.$queryRaw<Report['missed']>`
    SELECT word, count(*)::int AS times FROM "Result", unnest(missed) word
    WHERE "serverId" = ${serverId} AND day >= ${since}
    GROUP BY word ORDER BY times DESC, word`;
  return { members, missed };
}
