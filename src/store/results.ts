import type { Day } from '../base/calendar.js';
import type { Player, Tally } from '../games/rules.js';
import type { Account } from '../screen/request.js';
import { recordMember } from './members.js';
import { laddersOf } from './standings.js';
import type { Db, Transaction } from './store.js';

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

/** How one of a day's games has gone for a server. */
export interface Turnout {
  readonly players: number;
  readonly winners: number;
  /** Among the winners. */
  readonly meanTries: number;
}

/** Those who ended a day's game alike, with the names of the first to do so. */
export interface DayOutcome extends Pick<Result, 'game' | 'won' | 'tries'> {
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

/** One statement, with one parameter: a whole match can end its round in the same second. */
async function insertResult(tx: Transaction, { player, ...result }: NewResult): Promise<void> {
  const given = JSON.stringify({ ...result, userId: player.id, ladders: laddersOf(result), cap: FREE_POINTS_A_DAY });
  await tx.$executeRaw`
    WITH given AS (
      SELECT *, (SELECT season FROM "Server" WHERE id = given."serverId"), CASE ranking WHEN 'always' THEN points WHEN 'never' THEN 0 ELSE LEAST(points, GREATEST(0, cap - (
        SELECT coalesce(sum("rankedPoints"), 0) FROM "Result"
        WHERE ("serverId", "userId", day) = (given."serverId", given."userId", given.day) AND capped AND NOT voided))) END AS ranked
      FROM json_to_record(${given}::json) given("gameId" text, "userId" text, "serverId" text, game text, day text, won boolean,
        tries int, misses int, points int, missed text[], "endedAt" timestamp, casual boolean, ranking text, ladders text[], cap int)),
    saved AS (
      INSERT INTO "Result" ("gameId", "userId", "serverId", game, day, won, tries, misses, points, missed, "endedAt", season, casual, capped, "rankedPoints")
      SELECT "gameId", "userId", "serverId", game, day, won, tries, misses, points, missed, "endedAt", season, casual, ranking = 'capped', ranked FROM given)
    INSERT INTO "Standing" ("serverId", "userId", season, ladder, points)
    SELECT "serverId", "userId", season, unnest(ladders), ranked FROM given WHERE ranked > 0 ORDER BY 4
    ON CONFLICT ("serverId", "userId", season, ladder) DO UPDATE SET points = "Standing".points + EXCLUDED.points`;
}

export async function recordResults(tx: Transaction, results: readonly NewResult[]): Promise<void> {
  // Always in one order, so that two shared wins cannot deadlock.
  for (const result of results.toSorted((a, b) => a.player.id.localeCompare(b.player.id))) {
    // This also locks the member, so that games ending at once are counted one after the other.
    await recordMember(tx, { user: result.player, at: result.endedAt, ...result });
    await insertResult(tx, result);
  }
}

const omit = { serverId: true, capped: true, missed: true, endedAt: true, season: true, casual: true, voided: true };

/** In the order played. */
export function loadResults(db: Db, serverId: string, userId: string): Promise<StoredResult[]> {
  return db.result.findMany({ where: { serverId, userId, voided: false }, omit, orderBy: { endedAt: 'asc' } });
}

export function loadResultsOfGame(db: Db, gameId: string): Promise<StoredResult[]> {
  return db.result.findMany({ where: { gameId }, omit });
}

export async function loadTurnout(db: Db, serverId: string, game: string, day: Day): Promise<Turnout> {
  const [turnout] = await db.$queryRaw<[Turnout]>`
    SELECT count(*)::int AS players, count(*) FILTER (WHERE won)::int AS winners,
      coalesce(avg(tries) FILTER (WHERE won), 0)::float AS "meanTries"
    FROM "Result" WHERE ("serverId", day, game) = (${serverId}, ${day}, ${game})`;
  return turnout;
}

/** The fewest tries first, each with up to `named` names. */
export function loadOutcomes(
  db: Db,
  serverId: string,
  games: string[],
  day: Day,
  named: number,
): Promise<DayOutcome[]> {
  return db.$queryRaw`
    SELECT game, won, tries, count(*)::int AS players, (array_agg(name ORDER BY "endedAt"))[1:${named}::int] AS names
    FROM "Result" JOIN "Member" USING ("serverId", "userId")
    WHERE "serverId" = ${serverId} AND day = ${day} AND game = ANY(${games})
    GROUP BY game, won, tries ORDER BY tries`;
}
