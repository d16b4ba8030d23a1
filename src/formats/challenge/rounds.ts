import { later } from '../../base/calendar.js';
import type { Challenge } from './challenge.js';
import type { Entry } from '../../dictionary/entry.js';
import type { Game } from '../../play/game.js';
import type { ServerSettings } from '../../servers/settings.js';
import { closeChallenge, loadChallenge, loadChallengeGames } from '../../store/challenges.js';
import { loadGame } from '../../store/games.js';
import type { Db } from '../../store/store.js';
import { draw } from '../../dictionary/draw.js';
import { GRACE_MS } from '../../play/clock.js';
import type { Table } from '../../play/moves.js';
import { beginAttempt, dailyWordsInPlay, newGame, type Seat } from '../../play/start.js';

export async function drawChallengeWords(
  { db, at }: Pick<Table, 'db' | 'at'>,
  server: ServerSettings,
  pool: readonly Entry[],
  rounds: number,
): Promise<readonly Entry[]> {
  // The author sees the words, so neither their choice nor their order may hint at another challenge's, or the day's.
  const { entries } = draw(pool, rounds, new Map(), await dailyWordsInPlay(db, server, at));
  return draw(entries, entries.length, new Map()).entries;
}

export function closeEarly(db: Db, challengeId: string, at: Date): Promise<void> {
  return closeChallenge(db, challengeId, at, later(at, GRACE_MS));
}

/** The round that the player is on, started if need be. Undefined once they have had them all. */
export async function openRound(table: Table, seat: Seat, challenge: Challenge): Promise<Game | undefined> {
  const { id: challengeId, secrets, seed, scored, hint, deadline } = challenge;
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
  const started = await beginAttempt(table, game);
  if (!started) return undefined;

  // Closing the challenge just now would have missed this round.
  const latest = await loadChallenge(table.db, seat.serverId, challengeId);
  if (!latest || latest.deadline >= deadline) return started;
  await closeEarly(table.db, challengeId, latest.deadline);
  return loadGame(table.db, started.id);
}
