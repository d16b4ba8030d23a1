// The scheduler's work on challenges and matches. A match's phase is in the database, so it goes on after a restart.
import { later, SECOND_MS } from '../base/calendar.js';
import { certainTime, type Clock, momentOn } from '../base/clock.js';
import { DEFAULT_PREFERENCES } from '../games/kind.js';
import { privateBoard } from '../play/board.js';
import { GRACE_MS } from '../play/game.js';
import { loadAsOwner, schedulersRequest } from '../play/load.js';
import type { Services } from '../play/model.js';
import { newGame } from '../play/start.js';
import type { Scope } from '../screen/app.js';
import { paragraph } from '../screen/blocks.js';
import type { Edit } from '../screen/reply.js';
import {
  challengesDue,
  claimDue,
  endRounds,
  type LiveChallenge,
  type Match,
  type Phase,
  roundSlot,
} from '../store/challenges.js';
import { awaitRound, countEntrants, loadWaiting, takeFinishers } from '../store/entrants.js';
import { dealToWaiting, loadProgress, movePhase } from '../store/matches.js';
import { cardEdits, drawChallengeCard } from './challenge/card.js';
import { isOver } from './challenge/challenge.js';
import { drawMatchCard, playButton } from './match/card.js';
import { currentRound } from './match/format.js';
import { breakAfter, catchUp, ended, isLive, nextRound } from './match/match.js';
import { finalMessage, playersMessage } from './match/play.js';
import { hasGuesses } from '../store/games.js';
import type { Db } from '../store/store.js';

function phaseDueAt({ phase, phaseEndsAt }: Match): Date | null {
  if (phase === 'over') return null;
  return phase === 'round' ? later(phaseEndsAt, GRACE_MS) : phaseEndsAt;
}

/** Two rounds in a row with no guess. It would otherwise hold its channel for hours. */
async function isAbandoned(db: Db, { id, match: { round } }: LiveChallenge): Promise<boolean> {
  return round >= 2 && !(await hasGuesses(db, id, { slot: { in: [roundSlot(id, round - 1), roundSlot(id, round)] } }));
}

async function phaseDue(db: Db, challenge: LiveChallenge, now: Date): Promise<Phase | undefined> {
  const { match } = challenge;
  const isTime = now >= (phaseDueAt(match) ?? Infinity);
  if (match.phase !== 'round') {
    if (!isTime) return undefined;
    const ends = match.phase === 'lobby' || (await isAbandoned(db, challenge));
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

async function* updateMatch(services: Services, due: LiveChallenge, clock: Clock): AsyncGenerator<Edit> {
  const { db } = services;
  const now = clock.now();
  if ((await catchUp(db, due, { at: now, clock })) !== 'running') return;
  const next = phaseDueAt(due.match);
  const isLobbyExpiring = due.match.phase === 'lobby' && now >= due.match.phaseEndsAt;
  if (isLobbyExpiring && certainTime({ at: now, clock }, due.createdAt) < due.match.phaseEndsAt) return;
  if (!(await claimDue(db, due, { dueAt: next && new Date(Math.max(next.getTime(), now.getTime() + 1)) }))) return;

  const phase = await phaseDue(db, due, now);
  // It falls due once more in a second, in case the process dies before it has done what the new phase asks.
  if (phase && !(await movePhase(db, due, phase, { at: now, dueAt: later(now, SECOND_MS) }))) return;
  const challenge = { ...due, match: { ...due.match, ...phase } };
  const { id, match, cardRef } = challenge;

  // Somebody may have joined between the count of who was playing and the change of phase.
  if (phase?.phase === 'break') await endRounds(db, id, now, now, roundSlot(id, match.round));
  // In an editor's match a round that is not answered is wrong, so nobody may be left without it.
  if (match.phase === 'break' && challenge.scored) await awaitRound(db, id, match.round + 1);
  if (match.phase === 'round' && now < match.phaseEndsAt)
    yield* await (cardRef === null ? callsToPlay(services, challenge) : dealToPlayers(services, challenge, clock));
  if (match.phase === 'over') {
    const entrants = await countEntrants(db, id);
    const finishers = await takeFinishers(db, id);
    yield* finishers.map((own) => ({ ref: own.ref, message: finalMessage(challenge, own, entrants) }));
  }
  yield* cardEdits(challenge, await drawMatchCard(services, challenge), phase === undefined);
}

const CARDS_AT_ONCE = 50;

/** Closes what is overdue, and redraws each card that is behind: once, however many have played meanwhile. */
export async function* updateDueChallenges(
  services: Services,
  scope: Scope,
  clock: Clock,
  runningSince: Date,
): AsyncGenerator<Edit> {
  const now = momentOn(clock);
  for (const challenge of await challengesDue(services.db, now, scope, CARDS_AT_ONCE)) {
    const over = isOver(challenge, now);
    const { deadline, closedAt } = challenge;
    const next = {
      dueAt: over ? null : deadline,
      ...(over && !closedAt && { closedAt: deadline, unattended: deadline < runningSince }),
    };
    if (isLive(challenge)) yield* updateMatch(services, challenge, clock);
    else if (await claimDue(services.db, challenge, next)) {
      yield* cardEdits(challenge, await drawChallengeCard(services, challenge, now), !over);
    }
  }
}
