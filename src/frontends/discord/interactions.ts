// Takes an interaction to the app, and gets its reply to Discord within the three seconds allowed.
import {
  type APIMessage,
  InteractionResponseType as Response,
  InteractionType,
  MessageFlags,
  type RequestData,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { createRateLimit } from '../../runtime/rate-limit.js';
import type { App } from '../../screen/app.js';
import { fitsButton } from '../../screen/call.js';
import { type Message, notice, type Post, type Reply } from '../../screen/reply.js';
import type { Request } from '../../screen/request.js';
import { hasCode } from './errors.js';
import { messagePayload, modalPayload } from './payloads.js';
import { type Interaction, optionsOf, toRequest } from './requests.js';
import { rolesOf } from './roles.js';
import { postRef, type Sender } from './sender.js';

/** A slower reply is deferred. The rest of Discord's three seconds is left for the network. */
const DEFER_AFTER_MS = 1500;
const LEAST_WAIT_MS = 250;
/** With more requests under way, the event loop would be too busy to defer the waiting ones in time. */
const MOST_AT_ONCE = 64;
/** After this, slow work such as an import no longer counts toward that limit. */
const LONGEST_TURN_MS = 1000;
const INTERACTIONS_REMEMBERED = 20_000;
const MOST_PER_MEMBER = 60;
const RATE_WINDOW_MS = 10_000;
/** A member who floods is always among the most recent, so the others can be forgotten. */
const MEMBERS_REMEMBERED = 2000;

const PRESS_AGAIN = notice('Não consegui abrir o formulário. Tente de novo.');
const POSTED = notice('Pronto! Está logo abaixo, no canal.');
const NOT_POSTED = notice('Não consegui publicar a mensagem no canal. Tente de novo.');
const SLOW_DOWN = notice('Calma! Você está indo rápido demais. Espere alguns segundos e tente de novo.');

/** The work's result, or undefined if it takes longer than that. The work goes on. */
function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

/** On a busy bot, part of the time has gone before the interaction is read. */
const timeLeft = ({ at, clock }: Request): number =>
  Math.max(DEFER_AFTER_MS - (clock.now().getTime() - at.getTime()), LEAST_WAIT_MS);

export function limitConcurrency(handle: App['handle']): App['handle'] {
  const limit = pLimit(MOST_AT_ONCE);
  return async (request) => {
    const { pending } = await limit(async () => {
      const pending = handle(request);
      await within(LONGEST_TURN_MS, pending);
      // Wrapped in an object, since the limit would wait for a promise returned bare.
      return { pending };
    });
    return pending;
  };
}

/** One interaction being answered. */
class Exchange {
  constructor(
    private readonly sender: Sender,
    private readonly interaction: Interaction,
    private readonly request: Request,
  ) {}

  /** An interaction's first response. Returns the message that it made, if `query` asks for that. */
  async respond(type: Response, { body: data, ...rest }: RequestData = {}): Promise<APIMessage | undefined> {
    const { id, token } = this.interaction;
    const request = { ...rest, body: { type, data }, auth: false };
    try {
      const response = await this.sender.connection.interactions.post(Routes.interactionCallback(id, token), request);
      return (response as { resource?: { message?: APIMessage } } | undefined)?.resource?.message;
    } catch (error) {
      // discord.js retries after a 5xx, so a response that did land can be refused as a second one.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    }
  }

  /** A message after the first response. Returns its ref. */
  private async followUp(message: Message, options?: { ephemeral: boolean }): Promise<string> {
    const { token } = this.interaction;
    const { interactions, applicationId, tileEmoji } = this.sender.connection;
    const request = { ...messagePayload(message, tileEmoji, options), auth: false };
    const sent = (await interactions.post(Routes.webhook(applicationId, token), request)) as APIMessage;
    return postRef(token, sent.id, sent.channel_id);
  }

  /** The usual way, in a single call. Returns the post, if that is still to be sent. */
  private async answerAtOnce(reply: Reply): Promise<Post | undefined> {
    const { sender, interaction, request } = this;
    const { form, post, replaces, message = PRESS_AGAIN } = reply;
    const { tileEmoji } = sender.connection;
    if (form && interaction.type !== InteractionType.ModalSubmit && fitsButton(form.call)) {
      await this.respond(Response.Modal, { body: modalPayload(form, tileEmoji) });
      return undefined;
    }
    if (post && !reply.message) {
      await sender.publish(post, async () => {
        const { body } = messagePayload(post.message, tileEmoji);
        const query = new URLSearchParams({ with_response: 'true' });
        const sent = await this.respond(Response.ChannelMessageWithSource, { body, query });
        return sent ? postRef(interaction.token, sent.id, sent.channel_id) : request.answerRef;
      });
      return undefined;
    }

    const payload = messagePayload(message, tileEmoji, { ephemeral: replaces !== request.source });
    if (replaces !== request.source) await this.respond(Response.ChannelMessageWithSource, payload);
    else await sender.editNow({ ref: request.answerRef, message }, () => this.respond(Response.UpdateMessage, payload));
    return post;
  }

  /** A deferred answer is made private before the reply is known, so any post is returned, to be sent after it. */
  private async answerDeferred(pending: Promise<Reply>): Promise<Post | undefined> {
    const { sender, request } = this;
    // Deferring an update makes `answerRef` name the message that was pressed, so the reply must be allowed to replace it.
    const hasPublicBoards = sender.app.commands.some((spec) => spec.hasPublicBoards && spec.name === request.command);
    const mayReplace = request.source === 'privateMessage' || (request.source === 'publicMessage' && hasPublicBoards);
    const body = { flags: MessageFlags.Ephemeral };
    if (mayReplace) await this.respond(Response.DeferredMessageUpdate);
    else await this.respond(Response.DeferredChannelMessageWithSource, { body });

    const { form, post, replaces, ...reply } = await pending;
    const message = form ? PRESS_AGAIN : reply.message;
    if (!mayReplace || (message && replaces === request.source))
      await sender.editNow({ ref: request.answerRef, message: message ?? POSTED });
    else if (message) await this.followUp(message, { ephemeral: true });
    return post;
  }

  async answer(pending: Promise<Reply>): Promise<void> {
    const { sender, request } = this;
    let post: Post | undefined;
    try {
      const reply = await within(timeLeft(request), pending);
      post = await (reply ? this.answerAtOnce(reply) : this.answerDeferred(pending));
    } catch (error) {
      const receipt = (await pending).post?.receipt;
      if (receipt) await sender.app.undelivered(receipt, 'temporary', request.clock);
      throw error;
    } finally {
      // The move is saved even if its answer was lost, so the public board must still follow it.
      const { edit } = await pending;
      if (edit) sender.edit(edit);
    }

    if (post && !(await sender.publish(post, () => this.followUp(post.message))))
      await this.followUp(NOT_POSTED, { ephemeral: true });
    const { followUp } = await pending;
    if (followUp) await this.followUp(followUp, { ephemeral: true });
  }
}

/** Ignores an event that is delivered twice, and slows down a member who floods. A server's events all reach one process. */
export function interactionHandler(
  sender: Sender,
  hasBot: (serverId: string) => boolean,
): (interaction: Interaction) => Promise<void> {
  const { app, connection } = sender;
  const seen = new LRUCache<string, true>({ max: INTERACTIONS_REMEMBERED });
  const rateLimit = createRateLimit(MOST_PER_MEMBER, RATE_WINDOW_MS, MEMBERS_REMEMBERED);
  const handle = limitConcurrency(app.handle);
  const roles = rolesOf(connection);

  return async (interaction) => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    const request = toRequest(interaction, connection.clock, roles, hasBot);
    connection.clock.advanceTo(request.at);
    const isAllowed = rateLimit.spend(request.user.id, request.at);
    const exchange = new Exchange(sender, interaction, request);
    if (interaction.type !== InteractionType.ApplicationCommandAutocomplete)
      return exchange.answer(isAllowed ? handle(request) : Promise.resolve({ message: SLOW_DOWN }));

    // Suggestions cannot be deferred, so a slow look-up offers none.
    const focused = optionsOf(interaction).find((option) => option.focused);
    const values = isAllowed && focused ? await within(timeLeft(request), app.suggest(request, focused.name)) : [];
    const choices = (values ?? []).map((value) => ({ name: value, value }));
    await exchange.respond(Response.ApplicationCommandAutocompleteResult, { body: { choices } });
  };
}
