// A member's shared games of one day make one message, which grows.

import { type Day, DAY_MS, later, SECOND_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import { loadAsOwner, withSetup } from '../../play/load.js';
import { type Game, type PlayerContext, type Posted, receiptOf, type Services } from '../../play/model.js';
import { sharedResult } from '../../play/share.js';
import { type Message, notice, type Reply } from '../../screen/reply.js';
import { rich, strong, type Text } from '../../screen/text.js';
import { loadGamesInSlots, unshare } from '../../store/games.js';
import { createPost, deletePost, loadPost, type PostKey, updatePost } from '../../store/posts.js';
import { dailiesOf, type DailySeries, dailySlot } from './dailies.js';

/** A message that has not landed after this long never will. */
const POSTING_MS = 10 * SECOND_MS;
const KEPT_MS = 3 * DAY_MS;

type DayShare = Extract<Posted, { about: 'dayShare' }>;

const slotsOf = ({ kinds }: Services, day: Day): string[] =>
  dailiesOf(kinds).map(({ variant }) => dailySlot(variant, day));

async function drawShared(
  context: PlayerContext,
  { serverId, ownerId, subject }: PostKey,
): Promise<[Message, games: number]> {
  const games = (await loadGamesInSlots(context.db, serverId, [ownerId], slotsOf(context, subject))).filter(
    ({ shared }) => shared,
  );
  const parts = await Promise.all(
    games.map((game, index) => {
      const played = (title: Text): Text =>
        rich`${index === 0 ? strong(game.starter.name) : 'Também'} jogou ${strong(title)}`;
      return sharedResult(context, withSetup(context, game), played, 'acertou');
    }),
  );
  return [{ ...parts[0], blocks: parts.flatMap(({ blocks }) => blocks) }, games.length];
}

export async function shareTogether(
  context: PlayerContext,
  { id, serverId, ownerId, series }: Game<DailySeries>,
): Promise<Reply> {
  const {
    db,
    request: { channelId, at },
  } = context;
  const key: PostKey = { serverId, kind: 'share', subject: series.day, ownerId };
  const isNew = await createPost(db, { ...key, channelId, firstTryAt: at, expiresAt: later(at, KEPT_MS) });
  const stored = isNew ? null : await loadPost(db, key);
  const [message, games] = await drawShared(context, key);
  const receipt = receiptOf({ about: 'dayShare', ...key, gameId: id, games });
  if (!stored || (stored.ref === null && later(stored.firstTryAt ?? at, POSTING_MS) < at))
    return { post: { message, receipt } };

  const where = stored.channelId !== channelId && rich`, em ${{ type: 'channel', id: stored.channelId }}`;
  const added = notice(rich`Pronto! Este jogo entrou na mensagem que você já tinha compartilhado${where}.`);
  return { message: added, edit: stored.ref === null ? undefined : { ref: stored.ref, message, receipt } };
}

/** Resolves to a newer message if another game was shared while this one was on its way. */
export async function sharePosted(
  services: Services,
  posted: DayShare,
  ref: string,
  clock: Clock,
): Promise<Message | undefined> {
  await updatePost(services.db, posted, { ref });
  const [message, games] = await drawShared(
    await loadAsOwner(services, { ...posted, id: posted.gameId }, clock),
    posted,
  );
  return games > posted.games ? message : undefined;
}

/** The member can then share those games again, in a new message. */
export async function shareFailed(services: Services, posted: DayShare): Promise<void> {
  await deletePost(services.db, posted);
  await unshare(services.db, posted.serverId, posted.ownerId, slotsOf(services, posted.subject));
}
