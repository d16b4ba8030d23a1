// Sends the posts that nobody asked for, each once, and edits them when they fall behind.

import { later, MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import { type Clock, momentOn } from '../base/clock.js';
import { type Posted, receiptOf, type Services } from '../play/model.js';
import type { Scope } from '../screen/app.js';
import type { Announcement, Edit, Message, PostFailure } from '../screen/reply.js';
import {
  deletePost,
  keyOfPost,
  loadPost,
  type PostKey,
  postsDue,
  type StoredPost,
  updatePost,
} from '../store/posts.js';
import { loadServer, updateServer } from '../store/servers.js';
import type { Db } from '../store/store.js';
import { drawPodium } from './champions.js';
import { drawDayPost } from './day-post.js';
import { GREETING } from './greeting.js';

/** Discord takes 50 requests a second in all. */
const POSTS_AT_ONCE = 20;
const RETRY_MS = 15 * SECOND_MS;
/** For this long Discord knows a repeat by its nonce. After that, a post that may have landed is never sent again. */
const SAFE_TO_RETRY_MS = 3 * MINUTE_MS;
const CATCH_UP_MS = 4 * SECOND_MS;

type Sent = Extract<Posted, { about: 'post' }>;

async function draw(services: Services, { serverId, kind, subject }: StoredPost, clock: Clock): Promise<Message> {
  const server = await loadServer(services.db, serverId);
  if (kind === 'day') return drawDayPost(services, server, subject, momentOn(clock));
  if (kind === 'greeting') return GREETING;
  return drawPodium(services.db, server, kind === 'month' ? { month: subject } : { season: Number(subject) });
}

async function giveUpOn(db: Db, post: PostKey): Promise<void> {
  if (post.kind === 'greeting') await updateServer(db, post.serverId, { owesGreeting: true });
}

export async function* duePosts(services: Services, scope: Scope, clock: Clock): AsyncGenerator<Edit | Announcement> {
  const [{ db }, now] = [services, clock.now()];
  for (const post of await postsDue(db, now, scope, POSTS_AT_ONCE)) {
    const { ref, channelId, firstTryAt, dueAt } = post;
    const isToSend = ref === null && later(firstTryAt ?? now, SAFE_TO_RETRY_MS) > now;
    const next = isToSend ? { firstTryAt: firstTryAt ?? now, dueAt: later(now, RETRY_MS) } : { dueAt: null };
    // Read what it shows only after this, or a change could be missed.
    if (!(await updatePost(db, post, next, { dueAt, ref }))) continue;

    const key = keyOfPost(post);
    const receipt = receiptOf({ about: 'post', ...key, isFirst: firstTryAt === null });
    if (ref !== null) yield { ref, message: await draw(services, post, clock), isMinor: true, receipt };
    else if (isToSend)
      yield { to: { channelId }, key: JSON.stringify(key), message: await draw(services, post, clock), receipt };
    else await giveUpOn(db, post);
  }
}

export async function postLanded(db: Db, post: Sent, ref: string, now: Date): Promise<void> {
  // Somebody may have played while a day's post was on its way.
  await updatePost(db, post, { ref, dueAt: post.kind === 'day' ? later(now, CATCH_UP_MS) : null });
}

export async function postFailed(db: Db, post: Sent, failure: PostFailure): Promise<void> {
  if (failure === 'unsent' && post.isFirst) await updatePost(db, post, { firstTryAt: null }, { ref: null });
  if (failure === 'unsent' || failure === 'temporary') return;
  // A message that can no longer be edited, or was deleted, is not posted again.
  const wasEdit = Boolean((await loadPost(db, post))?.ref);
  if (wasEdit) await updatePost(db, post, { ref: null, dueAt: null, firstTryAt: new Date(0) });
  else {
    await deletePost(db, post);
    await (post.kind === 'greeting' ? giveUpOn(db, post) : updateServer(db, post.serverId, { postProblem: failure }));
  }
}
