// Sends posts and edits, and tells the app which did not arrive. Each message ends on its newest state, with as few
// edits as that takes.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIChannel,
  type APIMessage,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { errorCode } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import type { App } from '../../screen/app.js';
import { formatCall } from '../../screen/call.js';
import type { Announcement, Edit, Post, PostFailure } from '../../screen/reply.js';
import { CardMover } from './cards.js';
import type { Connection } from './connection.js';
import { hasCode, recordIfOutage } from './errors.js';
import { messagePayload } from './payloads.js';

/** An interaction's token lasts 15 minutes. */
const TOKEN_MS = 14.5 * 60_000;
const NONCE_LENGTH = 25;
const LEAST_WAIT_MS = 1000;
const BOARDS_REMEMBERED = 500;
const REMEMBERED = 1000;
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'UND_ERR_CONNECT_TIMEOUT'];
const CLOSED_THREAD = [Code.InvalidActionOnArchivedThread, Code.ThreadLocked];
const CANNOT_EDIT = [
  ...CLOSED_THREAD,
  Code.InvalidWebhookToken,
  Code.UnknownWebhook,
  Code.UnknownMessage,
  Code.UnknownChannel,
  Code.MissingAccess,
  Code.MissingPermissions,
];

// A ref names a message for a later edit. Refs are stored, so their format must not change.
/** The message that an interaction's first response makes or replaces. */
export const answerRef = (token: string): string => `${token} @original`;
export const postRef = (token: string, id: string, channelId: string): string => `${token} ${id} ${channelId}`;

/** Gives `channelId` only once a public message has outlived its token, and has to be edited with the bot's own. */
function parseRef(ref: string, now: Date): { token: string; messageId: string; channelId?: string } {
  const [token = '', messageId = '', channelId] = ref.split(' ');
  const hasExpired =
    token === '' || (channelId !== undefined && now.getTime() - SnowflakeUtil.timestampFrom(messageId) > TOKEN_MS);
  return { token, messageId, channelId: hasExpired ? channelId : undefined };
}

function postFailure(error: unknown): PostFailure {
  if (hasCode(error, Code.UnknownChannel)) return 'channelGone';
  const isTurnedAway =
    (error instanceof HTTPError && error.status === 503) || hasCode(error, Code.OpeningDirectMessagesTooFast);
  if (isTurnedAway || NEVER_CONNECTED.includes(errorCode(error) ?? '')) return 'unsent';
  // Any 4xx would be refused again, and too many refusals get the bot's address banned.
  return error instanceof DiscordAPIError ? 'forbidden' : 'temporary';
}

const versionOf = ({ message }: Edit): number => message.board?.version ?? 0;

interface Tracked {
  readonly key: string;
  newest: Edit;
  inFlight: number;
  /** Discord may not be showing `newest` once the requests in flight have landed. */
  isBehind: boolean;
}

export class Sender {
  private readonly busy = new Map<string, Tracked>();
  /** Kept after their edits, since a slow move can bring an older version of a board after the newer one has landed. */
  private readonly publicBoards = new LRUCache<string, Tracked>({ max: BOARDS_REMEMBERED });
  /** Kept apart, so that the many private boards do not push a public one out. */
  private readonly privateBoards = new LRUCache<string, Tracked>({ max: BOARDS_REMEMBERED });
  private readonly queues = new LRUCache<string, LimitFunction>({ max: REMEMBERED, memoMethod: () => pLimit(1) });
  /** A board has no receipt with which to tell the app to stop editing it, so its edits are dropped here. */
  private readonly refsInClosedThreads = new LRUCache<string, true>({ max: REMEMBERED, ttl: TOKEN_MS });
  /** The keys of the announcements on their way, whose retries can be dropped. */
  private readonly announcing = new Set<string>();
  /** Where each card that was posted anew has gone, for the edits that still name the old one. */
  private readonly movedTo = new LRUCache<string, string>({ max: REMEMBERED });
  private readonly cards: CardMover;

  constructor(
    readonly app: App,
    readonly connection: Connection,
  ) {
    this.cards = new CardMover(connection);
  }

  async announce(announcement: Announcement): Promise<void> {
    const { to, key, message } = announcement;
    const { client, tileEmoji } = this.connection;
    if (this.announcing.has(key)) return;
    this.announcing.add(key);
    // Discord drops a message whose nonce it has just seen, so a retry does not post twice.
    const nonce = createHash('sha256').update(key).digest('base64url').slice(0, NONCE_LENGTH);
    await this.publish(announcement, async () => {
      const channelId = await this.channelOf(to);
      const body = { ...messagePayload(message, tileEmoji).body, nonce, enforce_nonce: true };
      const { id } = (await client.rest.post(Routes.channelMessages(channelId), { body })) as APIMessage;
      return postRef('', id, channelId);
    }).finally(() => this.announcing.delete(key));
  }

  private async channelOf(to: Announcement['to']): Promise<string> {
    if ('channelId' in to) return to.channelId;
    const { client, clock } = this.connection;
    const known = to.lastRef === null ? undefined : parseRef(to.lastRef, clock.now()).channelId;
    return (
      known ?? ((await client.rest.post(Routes.userChannels(), { body: { recipient_id: to.userId } })) as APIChannel).id
    );
  }

  /** Calls `send`, which returns the new message's ref, and tells the app how that went. Returns whether it arrived. */
  async publish({ receipt }: Post, send: () => Promise<string>): Promise<boolean> {
    const { clock } = this.connection;
    let ref: string;
    try {
      ref = await send();
    } catch (error) {
      if (!recordIfOutage(error)) log.warn({ err: error }, 'Não consegui publicar uma mensagem.');
      if (receipt) await this.app.undelivered(receipt, postFailure(error), clock);
      return false;
    }
    const message = receipt && (await this.app.delivered(receipt, ref, clock));
    if (message) this.edit({ ref, message });
    return true;
  }

  /** Sends it once nothing else is on its way to that message, unless a newer one has come by then. */
  edit(edit: Edit): void {
    const tracked = this.track(edit);
    tracked.isBehind ||= tracked.newest === edit;
    this.catchUp(tracked);
  }

  /** For an interaction's answer, which can neither wait nor be dropped. If it may land out of order, an edit follows. */
  editNow(edit: Edit, send: () => Promise<unknown> = () => this.patch(edit)): Promise<void> {
    const tracked = this.track(edit);
    tracked.isBehind ||= tracked.inFlight > 0 || tracked.newest !== edit;
    return this.whileBusy(tracked, send);
  }

  private track(edit: Edit): Tracked {
    const { board, address } = edit.message;
    // A board is known by its game, since each press on it brings another ref, and a card that moves by its address.
    const place = edit.staysInView && address ? formatCall(address) : edit.ref;
    const key = board ? `${board.id} ${board.isPublic ? 'public' : 'private'}` : place;
    const boards = board && (board.isPublic ? this.publicBoards : this.privateBoards);
    const tracked = this.busy.get(key) ?? boards?.get(key) ?? { key, newest: edit, inFlight: 0, isBehind: false };
    boards?.set(key, tracked);
    if (versionOf(edit) >= versionOf(tracked.newest)) tracked.newest = edit;
    return tracked;
  }

  private async whileBusy(tracked: Tracked, request: () => Promise<unknown>): Promise<void> {
    this.busy.set(tracked.key, tracked);
    tracked.inFlight += 1;
    try {
      await request();
    } finally {
      tracked.inFlight -= 1;
      if (tracked.inFlight === 0) this.busy.delete(tracked.key);
      this.catchUp(tracked);
    }
  }

  private catchUp(tracked: Tracked): void {
    if (!tracked.isBehind || tracked.inFlight > 0) return;
    const { channelId } = parseRef(tracked.newest.ref, this.connection.clock.now());
    const send = (): Promise<void> => this.sendNewest(tracked);
    // A channel's old messages share one rate limit. They queue, so that a busy one cannot keep the others waiting.
    this.connection.inBackground(this.whileBusy(tracked, channelId ? () => this.queues.memo(channelId)(send) : send));
  }

  /** Waits out rate limits, and then sends what is the newest state by that time. */
  private async sendNewest(tracked: Tracked): Promise<void> {
    for (;;) {
      // An answer that is also in flight may land after this edit.
      tracked.isBehind = tracked.inFlight > 1;
      try {
        await this.patch(tracked.newest);
        return;
      } catch (error) {
        if (error instanceof RateLimitError) await sleep(Math.max(error.retryAfter, LEAST_WAIT_MS));
        else if (hasCode(error, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)) await sleep(LEAST_WAIT_MS);
        else throw error;
      }
    }
  }

  /** Returns whether the card was posted anew, and so needs no edit. */
  private async move(ref: string, edit: Edit): Promise<boolean> {
    const [, id = '', channelId] = ref.split(' ');
    const newId = channelId && (await this.cards.repost(channelId, id, edit));
    if (!channelId || !newId) return false;
    const newRef = postRef('', newId, channelId);
    this.movedTo.set(edit.ref, newRef).set(ref, newRef);
    if (edit.receipt) await this.app.delivered(edit.receipt, newRef, this.connection.clock);
    await this.cards.remove(channelId, id);
    return true;
  }

  private async patch(edit: Edit): Promise<void> {
    const { message, receipt, staysInView } = edit;
    const ref = this.movedTo.get(edit.ref) ?? edit.ref;
    if (this.refsInClosedThreads.has(ref) || (staysInView && (await this.move(ref, edit)))) return;
    const { client, interactions, applicationId, clock, tileEmoji } = this.connection;
    const { token, messageId, channelId } = parseRef(ref, clock.now());
    const payload = messagePayload(message, tileEmoji);
    try {
      if (channelId) await client.rest.patch(Routes.channelMessage(channelId, messageId), payload);
      else
        await interactions.patch(Routes.webhookMessage(applicationId, token, messageId), { ...payload, auth: false });
    } catch (error) {
      // The next press on a board that could not be edited draws it again.
      if (!hasCode(error, ...CANNOT_EDIT)) throw error;
      if (hasCode(error, ...CLOSED_THREAD)) this.refsInClosedThreads.set(ref, true);
      if (receipt) await this.app.undelivered(receipt, postFailure(error), clock);
    }
  }
}
