import { type Day, type Period, PERIODS, periodStart } from '../base/calendar.js';
import { Prisma } from './generated/client.js';
import { withDistinctNames } from './members.js';
import type { Db } from './store.js';

/** Gives places to one page of rows that are sorted best first. Ties share one, and may have begun on an earlier page. */
export async function withPlaces<Row extends { points: number }>(
  rows: readonly Row[],
  skipped: number,
  placeFor: (points: number) => Promise<number>,
): Promise<(Row & { place: number })[]> {
  const firstPlace = skipped > 0 && rows[0] ? await placeFor(rows[0].points) : 1;
  return rows.map((row) => {
    const firstTied = rows.findIndex(({ points }) => points === row.points);
    return { ...row, place: firstTied === 0 ? firstPlace : skipped + firstTied + 1 };
  });
}

export interface Place {
  readonly userId: string;
  readonly name: string;
  readonly points: number;
  readonly place: number;
}

/** One ranking: a server's, for one game or all, over the period that holds `day`. */
export interface Ladder {
  readonly serverId: string;
  readonly season: number;
  readonly game: string | undefined;
  readonly period: Period;
  readonly day: Day;
}

const keyOf = ({ game, period, day }: Omit<Ladder, 'serverId' | 'season'>): string =>
  `${game ?? 'todos'}:${period}:${periodStart(period, day)}`;

function rowsOf({ serverId, season, ...ladder }: Ladder): { serverId: string; season: number; ladder: string } {
  return { serverId, season, ladder: keyOf(ladder) };
}

/** The rankings that a result counts for. */
export function laddersOf({ game, day }: { game: string; day: Day }): string[] {
  return PERIODS.flatMap((period) => [undefined, game].map((name) => keyOf({ game: name, period, day })));
}

/** A condition on a row called `given`: its member has not been taken out of the rankings. */
export const IS_RANKED = Prisma.sql`
  (SELECT NOT "isUnranked" FROM "Member" WHERE ("serverId", "userId") = (given."serverId", given."userId"))`;

/** The season in which the last game before a moment was played, on `day` or earlier. */
export async function seasonAt(db: Db, serverId: string, day: Day, before: Date): Promise<number | undefined> {
  const where = { serverId, day: { lte: day }, endedAt: { lt: before } };
  const orderBy = [{ day: 'desc' as const }, { season: 'desc' as const }];
  return (await db.result.findFirst({ where, orderBy, select: { season: true } }))?.season;
}

/** Everyone in the first place. */
export async function loadChampions(db: Db, ladder: Ladder): Promise<Place[]> {
  const [first] = await loadPlaces(db, ladder, 0, 1);
  return first ? loadPlaces(db, ladder, 0, (await placeFor(db, ladder, first.points - 1)) - 1) : [];
}

async function placeFor(db: Db, ladder: Ladder, points: number): Promise<number> {
  const where = { ...rowsOf(ladder), points: { gt: points } };
  return 1 + (await db.standing.count({ where }));
}

export async function loadPlace(db: Db, ladder: Ladder, userId: string): Promise<Omit<Place, 'name'> | undefined> {
  const key = { ...rowsOf(ladder), userId };
  const own = await db.standing.findUnique({ where: { serverId_userId_season_ladder: key } });
  return own ? { userId, points: own.points, place: await placeFor(db, ladder, own.points) } : undefined;
}

export async function loadPlaces(db: Db, ladder: Ladder, skip: number, take: number): Promise<Place[]> {
  const rows = await db.standing.findMany({
    where: rowsOf(ladder),
    select: { userId: true, points: true, member: { select: { name: true } } },
    orderBy: [{ points: 'desc' }, { userId: 'asc' }],
    skip,
    take,
  });
  const places = rows.map(({ userId, points, member }) => ({ userId, points, name: member.name }));
  const named = await withDistinctNames(db, ladder.serverId, places);
  return withPlaces(named, skip, (points) => placeFor(db, ladder, points));
}
