import { InteractionResponseType as Response, InteractionType, MessageFlags } from 'discord.js';
import type { App } from '../../screen/app.js';
import { fitsButton } from '../../screen/call.js';
import { notice, type Message, type Reply } from '../../screen/reply.js';
import type { Request } from '../../screen/request.js';
import type { Courier } from './courier.js';
import { messagePayload, modalPayload } from './payloads.js';
import { optionsOf, type Interaction } from './requests.js';

/** Discord allows 3 seconds, and the rest is left for the way there and back. */
const PATIENCE_MS = 1500;
const LEAST_PATIENCE_MS = 250;

const PRESS_AGAIN = notice('Não consegui abrir o formulário. Tente de novo.');
const POSTED = notice('Pronto! Está logo abaixo, no canal.');
const NOT_POSTED = notice('Não consegui publicar a mensagem no canal. Tente de novo.');
export const SLOW_DOWN: Reply = {
  message: notice('Calma! Você está indo rápido demais. Espere alguns segundos e tente de novo.'),
};

function inTime<T>(work: Promise<T>, { at, clock }: Request): Promise<T | undefined> {
  // In a crowd, part of the time has gone before the interaction is read.
  const patienceMs = Math.max(PATIENCE_MS - (clock.now().getTime() - at.getTime()), LEAST_PATIENCE_MS);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      resolve(undefined);
    }, patienceMs);
    work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

/** One interaction being answered. */
export interface Exchange {
  readonly courier: Courier;
  readonly interaction: Interaction;
  readonly request: Request;
  /** Whether the answer may take the place of the message whose button was pressed. */
  readonly mayReplace: boolean;
}

function respondWith(
  { courier, interaction }: Exchange,
  type: Response,
  message: Message,
  ephemeral: boolean,
): Promise<void> {
  const { body, files } = messagePayload(message, courier.tiles(), { ephemeral });
  return courier.respond(interaction, type, body, files);
}

/** The usual way, in a single call. Returns what is left to send. */
async function answerAtOnce(exchange: Exchange, reply: Reply): Promise<Reply> {
  const { courier, interaction, request } = exchange;
  const { form, post, replaces } = reply;
  if (form && interaction.type !== InteractionType.ModalSubmit && fitsButton(form.call)) {
    await courier.respond(interaction, Response.Modal, modalPayload(form, courier.tiles()));
    return {};
  }
  if (post && !reply.message) {
    await courier.publish(post, () => courier.respondInPublic(interaction, post.message));
    return {};
  }

  const message = reply.message ?? PRESS_AGAIN;
  if (replaces !== request.source) await respondWith(exchange, Response.ChannelMessageWithSource, message, true);
  else
    await courier.answer({ ref: request.answerRef, message }, () =>
      respondWith(exchange, Response.UpdateMessage, message, false),
    );
  return { post };
}

/** Private or public is fixed before the reply is known, so the placeholder is private and a post follows it. */
async function answerDeferred(exchange: Exchange, pending: Promise<Reply>): Promise<Reply> {
  const { courier, interaction, request, mayReplace } = exchange;
  // Deferring an update would make the request's `answerRef` name the message pressed, which may be everyone's.
  if (!mayReplace)
    await courier.respond(interaction, Response.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
  else await courier.respond(interaction, Response.DeferredMessageUpdate);

  const { form, post, replaces, ...reply } = await pending;
  const message = form ? PRESS_AGAIN : reply.message;
  if (!mayReplace || (message && replaces === request.source))
    await courier.answerLate({ ref: request.answerRef, message: message ?? POSTED });
  else if (message) await courier.followUp(interaction.token, message, true);
  return { post };
}

export async function answer(exchange: Exchange, pending: Promise<Reply>): Promise<void> {
  const { courier, interaction } = exchange;
  let rest: Reply | undefined;
  try {
    const reply = await inTime(pending, exchange.request);
    rest = await (reply ? answerAtOnce(exchange, reply) : answerDeferred(exchange, pending));
  } finally {
    // The move is saved even if its answer was lost, so the public board must still follow it.
    const { edit, post } = await pending;
    if (post && !rest) await courier.abandon(post);
    if (edit) courier.edit(edit);
  }

  const { post } = rest;
  if (post && !(await courier.publish(post, () => courier.followUp(interaction.token, post.message, false)))) {
    await courier.followUp(interaction.token, NOT_POSTED, true);
  }
}

/** It cannot be deferred, so a slow or unwanted look-up offers nothing. */
export async function answerAutocomplete(
  { courier, interaction, request }: Exchange,
  suggest?: App['suggest'],
): Promise<void> {
  const focused =
    interaction.type === InteractionType.ApplicationCommandAutocomplete
      ? optionsOf(interaction).find((option) => option.focused)
      : undefined;
  const values = suggest && focused ? await inTime(suggest(request, focused.name), request) : [];
  const choices = (values ?? []).map((value) => ({ name: value, value }));
  await courier.respond(interaction, Response.ApplicationCommandAutocompleteResult, { choices });
}
