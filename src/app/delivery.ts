// What follows from a post having landed, or not.
import { recapFailed } from '../formats/daily/recap.js';
import { boardPosted } from '../play/channel.js';
import type { Message, PostFailure, Receipt } from '../screen/reply.js';
import type { Clock } from '../screen/request.js';
import { deleteChallenge } from '../store/challenges.js';
import { setShared } from '../store/games.js';
import type { Services } from './context.js';
import type { Posted } from './receipt.js';

export async function delivered(
  services: Services,
  receipt: Receipt,
  ref: string,
  clock: Clock,
): Promise<Message | undefined> {
  const posted = receipt as Posted;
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
  if (posted.about === 'challenge') await deleteChallenge(db, posted.challengeId);
  if (posted.about === 'recap') await recapFailed(db, posted, failure, clock());
}
