// How a round was answered. The database does the counting, so what comes back is small however many played.
import type { Tally } from '../games/rules.js';
import type { GuessCount } from '../games/view.js';
import type { Db } from './store.js';

const MOST_GUESSES = 100;

export interface Wins extends Tally {
  readonly players: number;
}

export function loadWins(db: Db, challengeId: string, slot: string): Promise<Wins[]> {
  return db.$queryRaw`
    SELECT tries, misses, count(*)::int AS players
    FROM "Game", LATERAL (SELECT tries, misses FROM "Result" WHERE "gameId" = "Game".id AND won OFFSET 0) result
    WHERE "challengeId" = ${challengeId} AND slot = ${slot} GROUP BY 1, 2`;
}

/** The commonest first. `answered` also counts those who made a rarer one. */
export async function loadFirstGuesses(
  db: Db,
  challengeId: string,
  slot: string,
): Promise<{ guesses: GuessCount[]; answered: number }> {
  const guesses = await db.$queryRaw<(GuessCount & { answered: number })[]>`
    SELECT moves->0->>'guess' AS guess, count(*)::int AS players, (sum(count(*)) OVER ())::int AS answered
    FROM "Game" WHERE "challengeId" = ${challengeId} AND slot = ${slot} AND moves <> '[]'
    GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${MOST_GUESSES}`;
  return { guesses, answered: guesses[0]?.answered ?? 0 };
}
