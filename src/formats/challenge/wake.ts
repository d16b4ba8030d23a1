import type { Services } from '../../app/context.js';
import { type Clock, type Moment, momentOn } from '../../base/clock.js';
import type { Scope } from '../../screen/app.js';
import type { Edit, Message } from '../../screen/reply.js';
import { challengesDue, claimWake } from '../../store/challenges.js';
import { countEntrants, loadEntrants } from '../../store/entrants.js';
import { isLive } from '../match/match.js';
import { wakeMatch } from '../match/wake.js';
import { cardEdits, challengeCard, posterOf } from './card.js';
import { isOver, type Challenge } from './challenge.js';

const CARDS_A_SWEEP = 50;
const LEADERS_ON_CARD = 3;

export async function drawChallengeCard(
  { db, kinds }: Services,
  challenge: Challenge,
  moment: Moment,
): Promise<Message> {
  const [entrants, leaders] = await Promise.all([
    countEntrants(db, challenge.id),
    loadEntrants(db, challenge, 0, LEADERS_ON_CARD),
  ]);
  const tied = await countEntrants(db, challenge.id, leaders[0]?.points);
  return challengeCard(posterOf(kinds, challenge), { entrants, leaders, tied, isOver: isOver(challenge, moment) });
}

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
