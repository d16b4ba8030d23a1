// The scheduler's work on challenges and matches.
import { type Clock, momentOn } from '../base/clock.js';
import type { Services } from '../play/model.js';
import type { Scope } from '../screen/app.js';
import type { Edit } from '../screen/reply.js';
import { closeFinishedRetakes } from '../store/activities.js';
import { challengesDue, claimDue } from '../store/challenges.js';
import { cardEdits, drawChallengeCard } from './challenge/card.js';
import { isOver } from './challenge/challenge.js';
import { updateMatch } from './match/due.js';
import { isLive } from './match/match.js';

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
    const { deadline, closedAt, retakeOf } = challenge;
    const next = {
      dueAt: over ? null : deadline,
      ...(over && !closedAt && { closedAt: deadline, unattended: deadline < runningSince }),
    };
    if (isLive(challenge)) yield* updateMatch(services, challenge, clock);
    else if (await claimDue(services.db, challenge, next)) {
      if (retakeOf) await closeFinishedRetakes(services.db, retakeOf, now.at);
      yield* cardEdits(challenge, await drawChallengeCard(services, challenge, now), !over);
    }
  }
}
