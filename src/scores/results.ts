import { addDays, type Day } from '../base/calendar.js';
import type { Tally } from '../games/rules.js';

/** Two dailies won at the last try are worth more than any amount of free play. */
export const DAILY_BONUS = 100;
export const FREE_POINTS_A_DAY = 200;
/** With fewer words to draw from, a player soon knows them all. */
export const SMALLEST_RANKED_POOL = 20;

export const RANKING_RULE = `Cada jogo do dia vencido vale ${DAILY_BONUS} pontos a mais, e as partidas livres somam até ${FREE_POINTS_A_DAY} pontos por dia no ranking.`;
export const UNRANKED_POOL = `Não conta no ranking: o sorteio foi entre menos de ${SMALLEST_RANKED_POOL} palavras.`;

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

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

export interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly points: number;
}

export function totalsOf(results: readonly Result[]): Totals {
  return {
    games: results.length,
    wins: results.filter(({ won }) => won).length,
    points: results.reduce((sum, { points }) => sum + points, 0),
  };
}

/** Wins in a row, over results in the order played. */
export function winStreaks(results: readonly Result[]): Streaks {
  let current = 0;
  let best = 0;
  for (const { won } of results) {
    current = won ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

/** Days won in a row. Today breaks the streak only once it is lost. */
export function dayStreaks(results: readonly Pick<Result, 'day' | 'won'>[], today: Day): Streaks {
  const runs = new Map<Day, number>();
  const daysWon = results.filter(({ won }) => won).map(({ day }) => day);
  for (const day of daysWon.toSorted()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);

  const lastDay = results.some(({ day }) => day === today) ? today : addDays(today, -1);
  return { current: runs.get(lastDay) ?? 0, best: Math.max(0, ...runs.values()) };
}

/** Gives places to one page of rows that are sorted best first. Ties share one, and may have begun on an earlier page. */
export function withPlaces<Row extends { points: number }>(
  rows: readonly Row[],
  skipped: number,
  firstPlace: number,
): (Row & { place: number })[] {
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

/** How one of a day's games has gone for a server. */
export interface Turnout {
  readonly players: number;
  readonly winners: number;
  /** Among the winners. */
  readonly meanTries: number;
}

/** Those who ended a day's game alike, with the names of the first to do so. */
export interface Outcome extends Pick<Result, 'game' | 'won' | 'tries'> {
  readonly players: number;
  readonly names: readonly string[];
}
