import { Events, GatewayDispatchEvents, InteractionType, PermissionFlagsBits, Status } from 'discord.js';
import type { App } from '../protocol/app.js';
import type { Failure } from '../runtime/failure.js';
import { log } from '../runtime/log.js';
import { repeat } from '../runtime/repeat.js';
import { answer, answerAutocomplete, SLOW_DOWN } from './answer.js';
import { closeFailure, createClient, loginFailure, type DiscordSettings } from './client.js';
import { createCourier, type Courier } from './courier.js';
import { createGate } from './gate.js';
import { shardScope, trackMembership } from './membership.js';
import { registerCommands } from './registration.js';
import { toRequest, type Interaction } from './requests.js';

const SWEEP_PAUSE_MS = 1000;

/** Only the daily recap needs them: everything else goes through interaction tokens. */
const PERMISSIONS = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

export interface Bot {
  readonly inviteUrl: string;
  readonly isConnected: () => boolean;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<Failure>;
  /** Takes no new interactions, and finishes those under way. */
  readonly stop: () => Promise<void>;
}

function interactionHandler(app: App, courier: Courier): (interaction: Interaction) => Promise<void> {
  const admit = createGate();
  return async (interaction) => {
    const request = toRequest(interaction);
    const admission = admit(interaction.id, request.user.id, request.at);
    if (admission === 'duplicate') return;
    const exchange = { courier, interaction, request };
    const admitted = admission === 'admitted';
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete)
      await answerAutocomplete(exchange, admitted ? app.suggest : undefined);
    else await answer(exchange, admitted ? app.handle(request) : Promise.resolve(SLOW_DOWN));
  };
}

export async function startBot(app: App, settings: DiscordSettings): Promise<Bot> {
  const { client, interactions } = createClient(settings);
  const underWay = new Set<Promise<void>>();
  function inBackground(work: Promise<void>): void {
    const tracked = work
      .catch((error: unknown) => {
        log.error({ err: error }, 'Não consegui concluir uma troca com o Discord.');
      })
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  }

  const applicationId = (): string => client.application?.id ?? '';
  const courier = createCourier({ bot: client.rest, interactions, applicationId, inBackground });
  const handle = interactionHandler(app, courier);
  const onInteraction = (interaction: Interaction): void => {
    inBackground(handle(interaction));
  };
  // The raw event: it has all that a request needs, and arrives without waiting for every server to be ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  const logError = (error: Error): void => {
    log.warn({ err: error }, 'A conexão com o Discord falhou.');
  };
  const failure = new Promise<Failure>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => {
      resolve(closeFailure(code));
    }),
  );

  try {
    await Promise.race([client.login(settings.token), failure.then((reason) => Promise.reject(reason))]);
  } catch (error) {
    await client.destroy();
    throw loginFailure(error);
  }
  client.on(Events.Error, logError).on(Events.ShardError, logError);

  const scope = shardScope(client);
  const stopSweeping = repeat('sweep', SWEEP_PAUSE_MS, async () => {
    for await (const due of app.sweep(new Date(), scope))
      inBackground('ref' in due ? courier.edit(due) : courier.announce(due));
  });
  const timers = [
    stopSweeping,
    trackMembership(app, client, scope, inBackground),
    await registerCommands(app, client, settings.guildId),
  ];

  return {
    inviteUrl: `https://discord.com/oauth2/authorize?client_id=${applicationId()}&scope=bot+applications.commands&permissions=${PERMISSIONS}`,
    failure,
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    async stop() {
      client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
      await Promise.all(timers.map((stopTimer) => stopTimer()));
      while (underWay.size > 0) await Promise.all(underWay);
      await client.destroy();
    },
  };
}
