// The scheduler's work on a match. Its phase is in the database, so it goes on after a restart.
import { later, MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { certainTime, type Clock } from '../../base/clock.js';
import { DEFAULT_PREFERENCES } from '../../games/kind.js';
import { privateBoard } from '../../play/board.js';
import { GRACE_MS } from '../../play/game.js';
import { loadAsOwner, schedulersRequest } from '../../play/load.js';
import type { Services } from '../../play/model.js';
import { newGame } from '../../play/start.js';
import { paragraph } from '../../screen/blocks.js';
import type { Edit } from '../../screen/reply.js';
import { claimDue, endRounds, type LiveChallenge, type Match, type Phase, roundSlot } from '../../store/challenges.js';
import { awaitRound, countEntrants, loadWaiting, takeFinishers } from '../../store/entrants.js';
import { hasGuesses } from '../../store/games.js';
import { alignRound, dealToWaiting, loadProgress, movePhase } from '../../store/matches.js';
import type { Db } from '../../store/store.js';
import { cardEdits } from '../challenge/card.js';
import { fullRounds } from '../challenge/challenge.js';
import { drawMatchCard, playButton } from './card.js';
import { currentRound } from './format.js';
import { breakAfter, catchUp, ended, endNow, isPaused, nextRound, waitsForHost, wasSkipped } from './match.js';
import { finalMessage, playersMessage } from './play.js';

/** A card is drawn this often even if nothing happens, since that is when it is brought back into view. */
const REDRAW_MS = MINUTE_MS;

function phaseDueAt({ phase, phaseEndsAt, leftMs }: Match): Date | null {
  if (phase === 'over') return null;
  if (leftMs !== null) return later(phaseEndsAt, -leftMs);
  return phase === 'round' ? later(phaseEndsAt, GRACE_MS) : phaseEndsAt;
}

function nextDueAt(match: Match, now: Date): Date | null {
  const dueAt = phaseDueAt(match);
  return dueAt && later(now, Math.min(Math.max(dueAt.getTime() - now.getTime(), 1), REDRAW_MS));
}

/** Two full rounds in a row with no guess. It would otherwise hold its channel for hours. */
async function isAbandoned(db: Db, challenge: LiveChallenge): Promise<boolean> {
  const { id, match } = challenge;
  const slots = fullRounds(challenge)
    .slice(-2)
    .map((round) => roundSlot(id, round));
  return !wasSkipped(match) && slots.length === 2 && !(await hasGuesses(db, id, { slot: { in: slots } }));
}

async function phaseDue(db: Db, challenge: LiveChallenge, now: Date): Promise<Phase | undefined> {
  const { match } = challenge;
  if (isPaused(match)) return undefined;
  const isTime = now >= (phaseDueAt(match) ?? Infinity);
  if (match.phase !== 'round') {
    if (!isTime) return undefined;
    const ends = match.phase === 'lobby' || waitsForHost(match) || (await isAbandoned(db, challenge));
    return ends ? ended(match, now) : nextRound(challenge, now);
  }
  // Boards that ran out of time are closed first, so that the scores shown are final.
  const { players, playing, hasWaiting } = await loadProgress(db, challenge, 0);
  return playing === 0 && (isTime || (players > 0 && !hasWaiting)) ? breakAfter(match, now) : undefined;
}

/** Puts the round on the message where each player was waiting. */
async function dealToPlayers(services: Services, challenge: LiveChallenge, clock: Clock): Promise<Edit[]> {
  const request = schedulersRequest(challenge.serverId, clock);
  const round = currentRound(services.kinds, challenge);
  const dealt = await dealToWaiting(services.db, challenge.id, challenge.match.round, ({ ref, ...user }) =>
    newGame({ ...request, user, answerRef: ref }, DEFAULT_PREFERENCES.visual, round),
  );
  const contexts = await Promise.all(dealt.map(({ game }) => loadAsOwner(services, game, clock)));
  const edits: Edit[] = [];
  for (const context of contexts) {
    for (const game of context.games)
      if (game.message) edits.push({ ref: game.message.ref, message: await privateBoard(context, game) });
  }
  return edits;
}

/** With no card, players are asked to press for the round, since a press can post a new one. */
async function callsToPlay({ db }: Services, { id, rounds, match }: LiveChallenge): Promise<Edit[]> {
  const begun = paragraph(`Começou a rodada ${match.round} de ${rounds.length}!`);
  const message = playersMessage(id, [playButton(id)], begun);
  return (await loadWaiting(db, id, match.round)).map((ref) => ({ ref, message }));
}

/** A podium is drawn again long after, as when a round is voided, and then stays where it is. */
function staysInView({ phase, round, phaseEndsAt }: Match, now: Date): Edit['staysInView'] {
  if (phase !== 'over') return 'ongoing';
  return round > 0 && now < later(phaseEndsAt, MINUTE_MS) ? 'final' : undefined;
}

export async function* updateMatch(services: Services, due: LiveChallenge, clock: Clock): AsyncGenerator<Edit> {
  const { db } = services;
  const now = clock.now();
  if ((await catchUp(db, due, { at: now, clock })) !== 'running') return;
  if (isPaused(due.match) && now >= (phaseDueAt(due.match) ?? now)) {
    await endNow(db, due, now);
    return;
  }
  const isLobbyExpiring = due.match.phase === 'lobby' && now >= due.match.phaseEndsAt;
  if (isLobbyExpiring && certainTime({ at: now, clock }, due.createdAt) < due.match.phaseEndsAt) return;
  if (!(await claimDue(db, due, { dueAt: nextDueAt(due.match, now) }))) return;
  // A game that was being dealt just as the host pressed has missed the change.
  if (due.match.phase === 'round') await alignRound(db, due, now);

  const phase = await phaseDue(db, due, now);
  // It falls due once more in a second, in case the process dies before it has done what the new phase asks.
  if (phase && !(await movePhase(db, due, phase, { at: now, dueAt: later(now, SECOND_MS) }))) return;
  const challenge = { ...due, match: { ...due.match, ...phase } };
  const { id, match, cardRef } = challenge;

  // Somebody may have joined between the count of who was playing and the change of phase.
  if (phase?.phase === 'break') await endRounds(db, id, now, now, roundSlot(id, match.round));
  // In an editor's match a round that is not answered is wrong, so nobody may be left without it. Nor has anybody
  // sat out a round that was skipped.
  if (match.phase === 'break' && (challenge.scored || wasSkipped(match))) await awaitRound(db, id, match.round + 1);
  if (match.phase === 'round' && now < match.phaseEndsAt)
    yield* await (cardRef === null ? callsToPlay(services, challenge) : dealToPlayers(services, challenge, clock));
  if (match.phase === 'over') {
    const entrants = await countEntrants(db, id);
    const finishers = await takeFinishers(db, id);
    yield* finishers.map((own) => ({ ref: own.ref, message: finalMessage(challenge, own, entrants) }));
  }
  const edits = cardEdits(challenge, await drawMatchCard(services, challenge), phase === undefined);
  yield* edits.map((edit) => ({ ...edit, staysInView: staysInView(match, now) }));
}
