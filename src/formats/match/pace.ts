// The host's hand on a match's clock: `Pausar`, `Continuar` and `Próxima`.
import { later, SECOND_MS } from '../../base/calendar.js';
import { GRACE_MS } from '../../play/game.js';
import type { AppContext } from '../../play/model.js';
import type { Reply } from '../../screen/reply.js';
import { movePhase, retime } from '../../store/matches.js';
import { continueButton, stepOf } from './card.js';
import { hostedMatch, tellHost } from './host.js';
import { isPaused, LONGEST_WAIT_MS, nextRound, waitsForHost, wasSkipped } from './match.js';

const MOVED_ON = 'A disputa já seguiu em frente.';

/** Puts every deadline beyond the longest pause, so that nothing falls due in it. */
export async function pauseMatch(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const challenge = await hostedMatch(context, id, 'pausá-la');
  const { match } = challenge;
  if (match.phase === 'lobby' || waitsForHost(match)) return tellHost(context, id, 'A disputa já está à sua espera.');
  if (match.phase === 'round' && wasSkipped(match)) return tellHost(context, id, MOVED_ON);

  const now = context.request.clock.now();
  const leftMs = match.phaseEndsAt.getTime() - now.getTime();
  const paused = { leftMs, phaseEndsAt: later(match.phaseEndsAt, LONGEST_WAIT_MS) };
  if (!isPaused(match) && !(await retime(context.db, challenge, paused, now))) return pauseMatch(context, { id });
  return tellHost(context, id, 'Disputa pausada. Se a pausa passar de uma hora, ela termina.', continueButton(id));
}

export async function continueMatch(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const challenge = await hostedMatch(context, id, 'continuá-la');
  const { leftMs } = challenge.match;
  if (leftMs === null) return tellHost(context, id, 'A disputa não está pausada.');

  const now = context.request.clock.now();
  const isDone = await retime(context.db, challenge, { leftMs: null, phaseEndsAt: later(now, leftMs) }, now);
  return isDone ? tellHost(context, id, 'Valendo! O relógio voltou a correr.') : continueMatch(context, { id });
}

/** Ends a break, or skips a round. */
export async function advanceMatch(context: AppContext, asked: { id: string; step: string }): Promise<Reply> {
  const { db, request } = context;
  const { id, step } = asked;
  const challenge = await hostedMatch(context, id, 'passar para a próxima rodada');
  const { match, rounds } = challenge;
  const isRound = match.phase === 'round';
  if (step !== stepOf(match) || (isRound && wasSkipped(match))) return tellHost(context, id, MOVED_ON);

  const now = request.clock.now();
  // With its time and its grace used up, the scheduler closes the round like any other.
  const skip = {
    phaseEndsAt: later(now, -GRACE_MS - SECOND_MS),
    leftMs: null,
    skipped: [...match.skipped, match.round],
  };
  const isDone = isRound
    ? await retime(db, challenge, skip, now)
    : await movePhase(db, challenge, nextRound(challenge, now), { at: now, dueAt: now });
  if (!isDone) return advanceMatch(context, asked);
  const opened = match.round < rounds.length ? `Valendo! A rodada ${match.round + 1} começou.` : 'Saiu o pódio!';
  return tellHost(context, id, isRound ? 'Rodada pulada.' : opened);
}
