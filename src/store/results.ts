import type { Day } from '../base/calendar.js';
import type { Player, Tally } from '../games/rules.js';
import type { Account } from '../screen/request.js';
import { type StoredGame, toGame } from './game-records.js';
import { recordMembers, withDistinctNames } from './members.js';
import { IS_RANKED, laddersOf } from './standings.js';
import { batchedRows, type Db, type Transaction } from './store.js';

export const FREE_POINTS_A_DAY = 200;

/** How much of a result's points the ranking takes: all, up to the day's cap on free play, or none. */
export type Ranking = 'always' | 'capped' | 'never';

/** How one finished game went for one player. */
export interface Result extends Tally {
  readonly game: string;
  readonly day: Day;
  readonly won: boolean;
  readonly points: number;
}

export interface StoredResult extends Result {
  readonly gameId: string;
  readonly userId: string;
  readonly rankedPoints: number;
}

/** Those who ended a day's game alike, with the names of the first to do so. */
export interface DayOutcome extends Pick<Result, 'game' | 'won' | 'tries' | 'misses'> {
  readonly players: number;
  readonly names: readonly string[];
}

export interface NewResult extends Result {
  readonly gameId: string;
  readonly serverId: string;
  readonly player: Player;
  /** Absent when the game did not end at this player's request. */
  readonly roleIds?: readonly string[];
  readonly account?: Account;
  readonly casual: boolean;
  readonly ranking: Ranking;
  readonly missed: string[];
  readonly endedAt: Date;
}

/** One statement, for results of different members: a whole match can end its round in the same second. */
async function insertResults(tx: Transaction, results: readonly NewResult[]): Promise<void> {
  const given = results.map(({ player, ...result }) => ({ userId: player.id, ladders: laddersOf(result), ...result }));
  await tx.$executeRaw`
    WITH given AS (
      SELECT *, (SELECT season FROM "Server" WHERE id = given."serverId"), CASE ranking WHEN 'always' THEN points WHEN 'never' THEN 0
        ELSE LEAST(points, GREATEST(0, ${FREE_POINTS_A_DAY}::int - (
          SELECT coalesce(sum("rankedPoints"), 0) FROM "Result"
          WHERE ("serverId", "userId", day) = (given."serverId", given."userId", given.day) AND capped AND (struck OR NOT voided)))) END AS ranked
      FROM json_to_recordset(${JSON.stringify(given)}::json) given("gameId" text, "userId" text, "serverId" text, game text, day text,
        won boolean, tries int, misses int, points int, missed text[], "endedAt" timestamp, casual boolean, ranking text, ladders text[])),
    saved AS (
      INSERT INTO "Result" ("gameId", "userId", "serverId", game, day, won, tries, misses, points, missed, "endedAt", season, casual, capped, "rankedPoints")
      SELECT "gameId", "userId", "serverId", game, day, won, tries, misses, points, missed, "endedAt", season, casual, ranking = 'capped', ranked FROM given)
    INSERT INTO "Standing" ("serverId", "userId", season, ladder, points)
    SELECT "serverId", "userId", season, unnest(ladders), ranked FROM given WHERE ranked > 0 AND ${IS_RANKED} ORDER BY 1, 2, 3, 4
    ON CONFLICT ("serverId", "userId", season, ladder) DO UPDATE SET points = "Standing".points + EXCLUDED.points`;
}

/** A member's games that end at once are counted one after the other, or each would have the whole of the day's cap. */
export async function recordResults(tx: Transaction, results: readonly NewResult[]): Promise<void> {
  if (results.length === 0) return;
  const oneEach = new Set(
    new Map(results.map((result) => [`${result.serverId} ${result.player.id}`, result])).values(),
  );
  await recordMembers(
    tx,
    Array.from(oneEach, (result) => ({ user: result.player, at: result.endedAt, ...result })),
  );
  await insertResults(tx, [...oneEach]);
  await recordResults(
    tx,
    results.filter((result) => !oneEach.has(result)),
  );
}

const loadHistories = batchedRows<{ server: string; player: string }, StoredResult>(
  'server text, player text',
  `SELECT "gameId", "userId", game, day, won, tries, misses, points, "rankedPoints" FROM "Result"
   WHERE ("serverId", "userId") = (server, player) AND NOT voided ORDER BY "endedAt"`,
);

/** In the order played. */
export const loadResults = (db: Db, server: string, player: string): Promise<StoredResult[]> =>
  loadHistories(db, { server, player });

export function loadResultsOfGame(db: Db, gameId: string): Promise<StoredResult[]> {
  return db.result.findMany({ where: { gameId } });
}

/** The last day on which anybody, or one member, finished a game, or one of this name. */
export async function lastDayPlayed(
  db: Db,
  where: { serverId: string; userId?: string; game?: string },
): Promise<Day | undefined> {
  return (await db.result.findFirst({ where, orderBy: { day: 'desc' }, select: { day: true } }))?.day;
}

export async function firstDayPlayed(db: Db, serverId: string): Promise<Day | undefined> {
  return (await db.result.findFirst({ where: { serverId }, orderBy: { day: 'asc' }, select: { day: true } }))?.day;
}

const NAMED = 5;

/** How a day's games have gone, among those who are ranked: the wins first, by their tries. */
export const loadOutcomes = batchedRows<{ server: string; on: Day; games: readonly string[] }, DayOutcome>(
  'server text, "on" text, games text[]',
  `SELECT game, won, CASE WHEN won THEN tries END AS tries, min(misses) AS misses, count(*)::int AS players,
     (array_agg(name ORDER BY "endedAt"))[1:${NAMED}] AS names
   FROM "Result" result, LATERAL (
     SELECT name, "isUnranked" FROM "Member" WHERE ("serverId", "userId") = (server, result."userId") LIMIT 1) member
   WHERE ("serverId", day) = (server, "on") AND game = ANY(games) AND NOT voided AND NOT "isUnranked"
   GROUP BY 1, 2, 3 ORDER BY 3`,
);

/** The other members' games of one daily, best first. */
export async function loadOthersGames(
  db: Db,
  { userId, ...daily }: Readonly<Record<'serverId' | 'userId' | 'game' | 'day', string>>,
  skip: number,
  take: number,
): Promise<{ name: string; game: StoredGame }[]> {
  const results = await db.result.findMany({
    where: { ...daily, userId: { not: userId }, voided: false, member: { isUnranked: false } },
    select: { userId: true, source: true, member: { select: { name: true } } },
    orderBy: [{ won: 'desc' }, { tries: 'asc' }, { endedAt: 'asc' }],
    skip,
    take,
  });
  const games = results.map(({ source, member, ...result }) => ({ ...result, ...member, game: toGame(source) }));
  return withDistinctNames(db, daily.serverId, games);
}
