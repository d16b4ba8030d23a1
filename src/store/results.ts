import type { Day } from '../base/calendar.js';
import type { Player } from '../games/rules.js';
import { RANKED_FREE_GAMES_A_DAY, type Result } from '../scores/results.js';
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

export interface StoredResult extends Result {
  readonly gameId: string;
  readonly ranked: boolean;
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

/** The fewest tries first. */
export async function loadDailyResults(
  db: Db,
  serverId: string,
  day: Day,
): Promise<{ name: string; won: boolean; tries: number }[]> {
  const results = await db.result.findMany({
    where: { serverId, day, game: 'diaria' },
    select: { won: true, tries: true, member: { select: { name: true } } },
    orderBy: [{ tries: 'asc' }, { endedAt: 'asc' }],
  });
  return results.map(({ won, tries, member }) => ({ name: member.name, won, tries }));
}

/** The days up to `lastDay` on which anybody solved the daily word. */
export async function loadDaysSolved(db: Db, serverId: string, lastDay: Day): Promise<Day[]> {
  const where = { serverId, game: 'diaria', won: true, day: { lte: lastDay } };
  return (await db.result.groupBy({ by: 'day', where })).map(({ day }) => day);
}
