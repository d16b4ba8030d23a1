import { addDays, type Day } from '../base/calendar.js';
import { MISS_COST, WIN_POINTS } from '../games/rules.js';
import { FREE_POINTS_A_DAY, type Result } from '../store/results.js';

/** Two dailies won at the last try are worth more than any amount of free play. */
export const DAILY_BONUS = 100;
/** With fewer words to draw from, a player soon knows them all. */
export const SMALLEST_RANKED_POOL = 20;

export const WIN_RULE = `Cada vitória vale ${WIN_POINTS} pontos, menos ${MISS_COST} por erro.`;
export const RANKING_RULE = `Cada jogo do dia vencido vale ${DAILY_BONUS} pontos a mais, e as partidas livres somam até ${FREE_POINTS_A_DAY} pontos por dia no ranking.`;
export const UNRANKED_POOL = `Não conta no ranking: o sorteio foi entre menos de ${SMALLEST_RANKED_POOL} palavras.`;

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
