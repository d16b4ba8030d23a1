import type { Services } from '../access/context.js';
import { type Clock, momentOn } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import type { Edit } from '../screen/reply.js';
import { challengesDue, claimWake } from '../store/challenges.js';
import { cardEdits, drawChallengeCard } from './challenge/card.js';
import { isOver } from './challenge/challenge.js';
import { wakeMatch } from './match/due.js';
import { isLive } from './match/match.js';

const CARDS_A_SWEEP = 50;

/** Redraws each card that is behind, once, however many have played since the last sweep. */
export async function* wakeCards(
  services: Services,
  scope: Scope,
  clock: Clock,
  awakeSince: Date,
): AsyncGenerator<Edit> {
  const now = momentOn(clock);
  for (const challenge of await challengesDue(services.db, now, scope, CARDS_A_SWEEP)) {
    const over = isOver(challenge, now);
    const { deadline, closedAt } = challenge;
    const next = {
      wakeAt: over ? null : deadline,
      ...(over && !closedAt && { closedAt: deadline, unattended: deadline < awakeSince }),
    };
    if (isLive(challenge)) yield* wakeMatch(services, challenge, clock);
    else if (await claimWake(services.db, challenge, next)) {
      yield* cardEdits(challenge, await drawChallengeCard(services, challenge, now), !over);
    }
  }
}
