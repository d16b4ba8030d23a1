import type { Challenge } from '../engine/challenge.js';
import type { Entry } from '../engine/entry.js';
import type { Game } from '../engine/game.js';
import type { ServerSettings } from '../engine/settings.js';
import { loadChallengeGames } from '../store/challenges.js';
import { isSpent } from '../store/privacy.js';
import { draw } from '../words/draw.js';
import type { Table } from './moves.js';
import { begin, newGame, wordsInPlay, type Seat } from './start.js';

export async function drawChallengeWords(
  { db, at }: Pick<Table, 'db' | 'at'>,
  server: ServerSettings,
  pool: readonly Entry[],
  rounds: number,
): Promise<readonly Entry[]> {
  return draw(pool, rounds, new Map(), await wordsInPlay(db, server, at)).entries;
}

/** The round that the player is on, started if need be. Undefined once they have had them all. */
export async function openRound(table: Table, seat: Seat, challenge: Challenge): Promise<Game | undefined> {
  const { id: challengeId, secrets, seed, scored, hint, deadline } = challenge;
  if (await isSpent(table.db, seat.serverId, seat.player.id, challengeId)) return undefined;
  const games = await loadChallengeGames(table.db, challenge, seat.player.id);
  const open = games.find(({ endedAt }) => !endedAt);
  const secret = secrets[games.length];
  if (open || !secret) return open;

  const round = games.length + 1;
  const game = newGame(seat, table.at, {
    mode: 'desafio',
    secrets: [secret],
    options: hint === null || table.rules.opensWithHints ? {} : { hint },
    series: { type: 'challenge', challengeId, round, rounds: secrets.length, scored },
    seed: Math.floor(seed / round),
    deadline,
  });
  return begin(table, { game, pass: 1 });
}
