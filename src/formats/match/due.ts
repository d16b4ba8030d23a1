// Moves a match on with nobody asking. Its phase is in the database, so it goes on after a restart.
import type { Services } from '../../access/context.js';
import { later, SECOND_MS } from '../../base/calendar.js';
import { certainTime, type Clock } from '../../base/clock.js';
import { DEFAULT_PREFERENCES } from '../../games/kind.js';
import { privateBoard } from '../../play/board.js';
import { GRACE_MS, wakeAt } from '../../play/game.js';
import { layOwnersTable } from '../../play/load.js';
import { newGame } from '../../play/start.js';
import type { Edit } from '../../screen/reply.js';
import { claimWake, endRounds, type LiveChallenge, type Match, type Phase, roundSlot } from '../../store/challenges.js';
import { awaitRound, countEntrants, loadWaiting, takeFinishers } from '../../store/entrants.js';
import { dealToWaiting, hasGuesses, movePhase } from '../../store/matches.js';
import { cardEdits } from '../challenge/card.js';
import { callToPlay, drawMatchCard, farewell, progressOf } from './card.js';
import { breakAfter, catchUp, ended, nextRound } from './match.js';
import { currentRound } from './play.js';

function dueAt({ phase, phaseEndsAt }: Match): Date | null {
  if (phase === 'over') return null;
  return phase === 'round' ? later(phaseEndsAt, GRACE_MS) : phaseEndsAt;
}

/** Two rounds in a row with no guess. It would otherwise hold its channel for hours. */
async function isAbandoned({ db }: Services, { id, match: { round } }: LiveChallenge): Promise<boolean> {
  return round >= 2 && !(await hasGuesses(db, id, [roundSlot(id, round - 1), roundSlot(id, round)]));
}

async function phaseDue(services: Services, challenge: LiveChallenge, now: Date): Promise<Phase | undefined> {
  const { match } = challenge;
  const isTime = now >= (dueAt(match) ?? Infinity);
  if (match.phase !== 'round') {
    if (!isTime) return undefined;
    const ends = match.phase === 'lobby' || (await isAbandoned(services, challenge));
    return ends ? ended(match, now) : nextRound(match, now);
  }
  // Boards that ran out of time are closed by the sweep first, so that the scores shown are final.
  const { players, playing, hasWaiting } = await progressOf(services, challenge);
  return playing === 0 && (isTime || (players > 0 && !hasWaiting)) ? breakAfter(match, now) : undefined;
}

/** Puts the round on the message where each player was waiting. */
async function dealRound(services: Services, challenge: LiveChallenge, clock: Clock): Promise<Edit[]> {
  const at = clock.now();
  const round = currentRound(services.kinds, challenge);
  const games = await dealToWaiting(services.db, challenge, challenge.match.round, ({ id, name, ref }) => {
    const request = { serverId: challenge.serverId, channelId: '', user: { id, name }, answerRef: ref };
    const game = newGame({ request, at, preferences: DEFAULT_PREFERENCES }, ...round);
    return { game, at, wakeAt: wakeAt(game) };
  });
  const tables = await Promise.all(games.map((game) => layOwnersTable(services, game, clock)));
  const edits: Edit[] = [];
  for (const table of tables) {
    for (const game of table.games)
      if (game.message) edits.push({ ref: game.message.ref, message: await privateBoard(table, game) });
  }
  return edits;
}

/** With no card, players are asked to press for the round, since a press can post a new one. */
async function callsToPlay({ db }: Services, challenge: LiveChallenge): Promise<Edit[]> {
  const waiting = await loadWaiting(db, challenge.id, challenge.match.round);
  return waiting.map(({ ref }) => ({ ref, message: callToPlay(challenge) }));
}

async function farewells({ db }: Services, challenge: LiveChallenge): Promise<Edit[]> {
  const entrants = await countEntrants(db, challenge.id);
  return (await takeFinishers(db, challenge.id)).map((own) => ({
    ref: own.ref,
    message: farewell(challenge, own, entrants),
  }));
}

export async function* wakeMatch(services: Services, due: LiveChallenge, clock: Clock): AsyncGenerator<Edit> {
  const { db } = services;
  const now = clock.now();
  if ((await catchUp(db, due, { at: now, clock })) !== 'running') return;
  const next = dueAt(due.match);
  const isLobbyExpiring = due.match.phase === 'lobby' && now >= due.match.phaseEndsAt;
  if (isLobbyExpiring && certainTime({ at: now, clock }, due.createdAt) < due.match.phaseEndsAt) return;
  if (!(await claimWake(db, due, { wakeAt: next && new Date(Math.max(next.getTime(), now.getTime() + 1)) }))) return;

  const phase = await phaseDue(services, due, now);
  // It wakes once more in a second, in case the process dies before it has done what the new phase asks.
  if (phase && !(await movePhase(db, due, phase, { at: now, wakeAt: later(now, SECOND_MS) }))) return;
  const challenge = { ...due, match: { ...due.match, ...phase } };
  const { id, match, cardRef } = challenge;

  // Somebody may have joined between the count of who was playing and the change of phase.
  if (phase?.phase === 'break') await endRounds(db, id, now, now, roundSlot(id, match.round));
  // In an editor's match a round that is not answered is wrong, so nobody may be left without it.
  if (match.phase === 'break' && challenge.scored) await awaitRound(db, id, match.round + 1);
  if (match.phase === 'round' && now < match.phaseEndsAt)
    yield* await (cardRef === null ? callsToPlay(services, challenge) : dealRound(services, challenge, clock));
  if (match.phase === 'over') yield* await farewells(services, challenge);
  yield* cardEdits(challenge, await drawMatchCard(services, challenge), phase === undefined);
}
