// What follows from a post having landed, or not.
import type { Services } from '../access/context.js';
import type { Clock } from '../base/clock.js';
import { recapFailed } from '../community/recap.js';
import type { Posted } from '../play/board.js';
import { boardPosted } from '../play/due.js';
import type { Message, PostFailure, Receipt } from '../screen/reply.js';
import { deleteIfUnplayed, nudgeCard, setCard } from '../store/challenges.js';
import { countEntrants } from '../store/entrants.js';
import { setShared } from '../store/games.js';

export async function delivered(
  services: Services,
  receipt: Receipt,
  ref: string,
  clock: Clock,
): Promise<Message | undefined> {
  const posted = receipt as Posted;
  if (posted.about === 'challenge' || posted.about === 'card') {
    await setCard(services.db, posted.challengeId, ref);
    // Somebody may have joined while it was on its way.
    if ((await countEntrants(services.db, posted.challengeId)) > 0)
      await nudgeCard(services.db, posted.challengeId, clock.now());
  }
  return posted.about === 'board' ? boardPosted(services, posted, ref, clock) : undefined;
}

export async function undelivered(
  { db }: Services,
  receipt: Receipt,
  failure: PostFailure,
  clock: Clock,
): Promise<void> {
  const posted = receipt as Posted;
  if (posted.about === 'share') await setShared(db, posted.gameId, false);
  // Nobody can play a challenge that has no card, so it must not count against its author.
  if (posted.about === 'challenge') await deleteIfUnplayed(db, posted.challengeId);
  if (posted.about === 'challenge' || posted.about === 'card') await setCard(db, posted.challengeId, null);
  if (posted.about === 'recap') await recapFailed(db, posted, failure, clock.now());
}
