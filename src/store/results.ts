import type { Day } from '../base/calendar.js';
import type { Player } from '../games/rules.js';
import {
  RANKED_FREE_GAMES_A_DAY,
  type Outcome,
  type Result,
  type StoredResult,
  type Turnout,
} from '../scores/results.js';
import { addToStandings } from './standings.js';
import type { Db, Transaction } from './store.js';

export interface NewResult extends Result {
  readonly gameId: string;
  readonly serverId: string;
  readonly player: Player;
  readonly ranking: 'always' | 'capped' | 'never';
  readonly missed: string[];
  readonly endedAt: Date;
}

export async function recordResults(tx: Transaction, results: readonly NewResult[]): Promise<void> {
  // Always in one order, so that two shared wins cannot deadlock.
  for (const { player, ranking, ...result } of results.toSorted((a, b) => a.player.id.localeCompare(b.player.id))) {
    const { serverId, day } = result;
    const member = { serverId, userId: player.id };
    // This also locks the member, so that games ending at once are counted one after the other.
    await tx.member.upsert({
      where: { serverId_userId: member },
      create: { ...member, name: player.name },
      update: { name: player.name },
    });

    const capped = ranking === 'capped';
    const ranked = capped
      ? (await tx.result.count({ where: { ...member, day, capped } })) < RANKED_FREE_GAMES_A_DAY
      : ranking === 'always';
    await tx.result.createMany({ data: { ...result, ...member, capped, ranked } });
    if (ranked) await addToStandings(tx, serverId, player.id, result);
  }
}

/** In the order played. */
export function loadResults(db: Db, serverId: string, userId: string): Promise<StoredResult[]> {
  return db.result.findMany({
    where: { serverId, userId },
    select: { gameId: true, game: true, day: true, won: true, tries: true, misses: true, points: true, ranked: true },
    orderBy: { endedAt: 'asc' },
  });
}

export async function loadMemberName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  return (await db.member.findUnique({ where: { serverId_userId: { serverId, userId } } }))?.name;
}

export async function loadTurnout(db: Db, serverId: string, game: string, day: Day): Promise<Turnout> {
  const [turnout] = await db.$queryRaw<[Turnout]>`
    SELECT count(*)::int AS players, count(*) FILTER (WHERE won)::int AS winners,
      coalesce(avg(tries) FILTER (WHERE won), 0)::float AS "meanTries"
    FROM "Result" WHERE ("serverId", day, game) = (${serverId}, ${day}, ${game})`;
  return turnout;
}

/** The fewest tries first, each with up to `named` names. */
export function loadOutcomes(db: Db, serverId: string, games: string[], day: Day, named: number): Promise<Outcome[]> {
  return db.$queryRaw`
    SELECT game, won, tries, count(*)::int AS players, (array_agg(name ORDER BY "endedAt"))[1:${named}::int] AS names
    FROM "Result" JOIN "Member" USING ("serverId", "userId")
    WHERE "serverId" = ${serverId} AND day = ${day} AND game = ANY(${games})
    GROUP BY game, won, tries ORDER BY tries`;
}
