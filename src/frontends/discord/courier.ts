// Every call that sends something to Discord, and what each of its refusals means.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DiscordAPIError,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
  InteractionResponseType,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as Responded,
  type RawFile,
  type RequestData,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Clock } from '../../base/clock.js';
import { log } from '../../runtime/log.js';
import type { App } from '../../screen/app.js';
import type { Announcement, Edit, Message, Post, PostFailure } from '../../screen/reply.js';
import { createEdits, type Edits } from './edits.js';
import { hasCode } from './errors.js';
import type { OutageLog } from './outages.js';
import { messagePayload } from './payloads.js';
import { addressOf, answerRef, postRef, TOKEN_MS } from './refs.js';
import type { Interaction } from './requests.js';
import type { Tiles } from './tiles.js';

const NONCE_LENGTH = 25;
const LEAST_WAIT_MS = 1000;
const REMEMBERED = 1000;
const CLOSED_THREAD = [Code.InvalidActionOnArchivedThread, Code.ThreadLocked];
const OUT_OF_REACH = [
  ...CLOSED_THREAD,
  Code.InvalidWebhookToken,
  Code.UnknownWebhook,
  Code.UnknownMessage,
  Code.UnknownChannel,
  Code.MissingAccess,
  Code.MissingPermissions,
];

function failureOf(error: unknown): PostFailure {
  if (hasCode(error, Code.UnknownChannel)) return 'channelGone';
  // Any 4xx would be refused again, and too many refusals get the bot's address banned.
  return error instanceof DiscordAPIError ? 'forbidden' : 'temporary';
}

/** How long to wait before editing again, if the error is a limit on edits. */
function waitAfter(error: unknown): number | undefined {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, LEAST_WAIT_MS);
  return hasCode(error, Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached) ? LEAST_WAIT_MS : undefined;
}

export interface Courier extends Edits {
  /** An interaction's first response. */
  readonly respond: (
    interaction: Interaction,
    type: InteractionResponseType,
    data?: object,
    files?: RawFile[],
  ) => Promise<void>;
  /** A first response that everyone sees. Gives its ref. */
  readonly respondInPublic: (interaction: Interaction, message: Message) => Promise<string>;
  readonly followUp: (token: string, message: Message, ephemeral: boolean) => Promise<string>;
  /** Gives the answer to an interaction that was deferred. */
  readonly answerLate: (edit: Edit) => Promise<void>;
  /** Sends a post by way of `send`, which gives its ref, and tells the post how that went. */
  readonly publish: (post: Post, send: () => Promise<string>) => Promise<boolean>;
  /** For a post that was never sent. */
  readonly abandon: (post: Post) => Promise<void>;
  readonly announce: (announcement: Announcement) => Promise<void>;
  readonly tiles: () => Tiles | undefined;
}

export interface Lines {
  readonly app: Pick<App, 'delivered' | 'undelivered'>;
  readonly clock: Clock;
  readonly tiles: Courier['tiles'];
  /** With the bot's token and its global rate limit. */
  readonly bot: REST;
  /** For interaction tokens, which that limit does not cover. */
  readonly interactions: REST;
  readonly outages: OutageLog;
  readonly applicationId: () => string;
  readonly inBackground: (work: Promise<void>) => void;
}

export function createCourier(lines: Lines): Courier {
  const { app, clock, tiles, bot, interactions, outages, applicationId, inBackground } = lines;
  const edits = createEdits(sendNewest, inBackground);
  const channelQueues = new LRUCache<string, LimitFunction>({ max: REMEMBERED, memoMethod: () => pLimit(1) });
  // A board has no receipt by which to stop its edits, but they end with its token.
  const refsInClosedThreads = new LRUCache<string, true>({ max: REMEMBERED, ttl: TOKEN_MS });

  async function patch({ ref, message, receipt }: Edit): Promise<void> {
    if (refsInClosedThreads.has(ref)) return;
    const { token, messageId, channelId } = addressOf(ref, clock.now());
    const payload = messagePayload(message, tiles());
    try {
      if (channelId) await bot.patch(Routes.channelMessage(channelId, messageId), payload);
      else
        await interactions.patch(Routes.webhookMessage(applicationId(), token, messageId), { ...payload, auth: false });
    } catch (error) {
      // The next press on a board that could not be edited draws it again.
      if (!hasCode(error, ...OUT_OF_REACH)) throw error;
      if (hasCode(error, ...CLOSED_THREAD)) refsInClosedThreads.set(ref, true);
      if (receipt) await app.undelivered(receipt, failureOf(error), clock);
    }
  }

  async function patchWhenAllowed(takeNewest: () => Edit): Promise<void> {
    for (;;) {
      try {
        await patch(takeNewest());
        return;
      } catch (error) {
        const waitMs = waitAfter(error);
        if (waitMs === undefined) throw error;
        await sleep(waitMs);
      }
    }
  }

  /** A channel's old messages share one limit. They take turns, so that a busy one cannot keep the others waiting. */
  function sendNewest(ref: string, takeNewest: () => Edit): Promise<void> {
    const { channelId } = addressOf(ref, clock.now());
    return channelId ? channelQueues.memo(channelId)(patchWhenAllowed, takeNewest) : patchWhenAllowed(takeNewest);
  }

  async function respond({ id, token }: Interaction, request: RequestData): Promise<unknown> {
    try {
      return await interactions.post(Routes.interactionCallback(id, token), { auth: false, ...request });
    } catch (error) {
      // discord.js retries a 5xx, so a response that did land can come back as a second one.
      if (hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }

  async function publish({ receipt }: Post, send: () => Promise<string>): Promise<boolean> {
    let ref: string;
    try {
      ref = await send();
    } catch (error) {
      if (!outages.absorbs(error)) log.warn({ err: error }, 'Não consegui publicar uma mensagem.');
      if (receipt) await app.undelivered(receipt, failureOf(error), clock);
      return false;
    }
    const message = receipt && (await app.delivered(receipt, ref, clock));
    if (message) edits.edit({ ref, message });
    return true;
  }

  return {
    ...edits,
    publish,
    tiles,
    answerLate: (edit) => edits.answer(edit, () => patch(edit)),
    abandon: async ({ receipt }) => receipt && app.undelivered(receipt, 'temporary', clock),
    async respond(interaction, type, data, files) {
      await respond(interaction, { body: { type, data }, files });
    },
    async respondInPublic(interaction, message) {
      const body = {
        type: InteractionResponseType.ChannelMessageWithSource,
        data: messagePayload(message, tiles()).body,
      };
      const responded = await respond(interaction, { body, query: new URLSearchParams({ with_response: 'true' }) });
      const sent = (responded as Responded | undefined)?.resource?.message;
      return sent ? postRef(interaction.token, sent) : answerRef(interaction.token);
    },
    async followUp(token, message, ephemeral) {
      const sent = await interactions.post(Routes.webhook(applicationId(), token), {
        ...messagePayload(message, tiles(), { ephemeral }),
        auth: false,
      });
      return postRef(token, sent as APIMessage);
    },
    async announce(announcement) {
      const { channelId, key, message } = announcement;
      const nonce = createHash('sha256').update(key).digest('base64url').slice(0, NONCE_LENGTH);
      await publish(announcement, async () => {
        await bot.post(Routes.channelMessages(channelId), {
          body: { ...messagePayload(message, tiles()).body, nonce, enforce_nonce: true },
        });
        return '';
      });
    },
  };
}
