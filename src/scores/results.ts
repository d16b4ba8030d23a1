import { addDays, type Day } from '../base/calendar.js';
import type { Tally } from '../games/rules.js';

/** So that grinding cannot win the ranking. The daily word and editors' challenges count beyond these. */
export const RANKED_FREE_GAMES_A_DAY = 10;

/** How one finished game went for one player. */
export interface Result extends Tally {
  readonly game: string;
  readonly day: Day;
  readonly won: boolean;
  readonly points: number;
}

export interface StoredResult extends Result {
  readonly gameId: string;
  readonly ranked: boolean;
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

/** Gives places to rows that are sorted best first; ties share one. */
export function withPlaces<Row>(rows: readonly Row[], points: (row: Row) => number): (Row & { place: number })[] {
  const firstWith = new Map<number, number>();
  return rows.map((row, index) => {
    const place = firstWith.get(points(row)) ?? index + 1;
    firstWith.set(points(row), place);
    return { ...row, place };
  });
}

export interface Place {
  readonly userId: string;
  readonly name: string;
  readonly points: number;
  readonly place: number;
}

export interface Report {
  /** Most points first. */
  readonly members: readonly (Totals & { readonly name: string })[];
  /** Most missed first. */
  readonly missed: readonly { readonly word: string; readonly times: number }[];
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
