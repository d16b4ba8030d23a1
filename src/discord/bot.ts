import {
  Events,
  GatewayDispatchEvents,
  InteractionType,
  PermissionFlagsBits,
  Routes,
  ShardClientUtil,
  Status,
  type Client,
} from 'discord.js';
import type { App, Scope } from '../protocol/app.js';
import { errorCode, Failure } from '../runtime/failure.js';
import { log } from '../runtime/log.js';
import { repeat } from '../runtime/repeat.js';
import { answer, answerAutocomplete, SLOW_DOWN } from './answer.js';
import { closeFailure, createClient, loginFailure, type DiscordSettings } from './client.js';
import { createCourier, type Courier } from './courier.js';
import { commandDefinition } from './definitions.js';
import { createGate } from './gate.js';
import { toRequest, type Interaction } from './requests.js';

const SWEEP_PAUSE_MS = 1000;
const MEMBERSHIP_PAUSE_MS = 3_600_000;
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

const isGuild: Scope = (serverId) => /^\d+$/.test(serverId);

/** The servers on this process's shards. Direct messages arrive on shard 0. */
function shardScope({ ws, options }: Client): Scope {
  return (serverId) =>
    isGuild(serverId)
      ? ws.shards.has(ShardClientUtil.shardIdForGuildId(serverId, options.shardCount ?? 1))
      : serverId.startsWith('dm:') && ws.shards.has(0);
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

async function registerCommands(
  app: App,
  client: Client,
  applicationId: string,
  guildId: string | undefined,
): Promise<void> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  await client.rest.put(route, { body: app.commands.map(commandDefinition) });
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
    const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    await Promise.race([
      client.login(settings.token).then(() => ready),
      failure.then((reason) => Promise.reject(reason)),
    ]);
  } catch (error) {
    await client.destroy();
    throw loginFailure(error);
  }
  client.on(Events.Error, logError).on(Events.ShardError, logError);

  const inviteUrl = `https://discord.com/oauth2/authorize?client_id=${applicationId()}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
  // Not fatal: the commands registered before still work, and restarting in a loop would get the token reset.
  const register = (): Promise<void> =>
    registerCommands(app, client, applicationId(), settings.guildId).catch((error: unknown) => {
      const refused = errorCode(error) === '50001';
      log.error(
        { err: error },
        refused
          ? 'Convide o bot para o servidor de DISCORD_GUILD_ID, ou corrija esse número.'
          : 'Não consegui registrar os comandos.',
      );
    });
  await register();

  const scope = shardScope(client);
  const recordMembership = (within: Scope): Promise<void> => app.setMembership([...client.guilds.cache.keys()], within);
  // discord.js keeps a server that is only unavailable in its cache, and emits neither event for an outage.
  for (const event of [Events.GuildCreate, Events.GuildDelete] as const) {
    client.on(event, ({ id }) => {
      inBackground(recordMembership((serverId) => serverId === id));
      if (event === Events.GuildCreate && id === settings.guildId) inBackground(register());
    });
  }
  const timers = [
    // Catches the removals that happened while the bot, or its database, was down.
    repeat('membership', MEMBERSHIP_PAUSE_MS, () =>
      recordMembership((serverId) => isGuild(serverId) && scope(serverId)),
    ),
    repeat('sweep', SWEEP_PAUSE_MS, async () => {
      for await (const due of app.sweep(new Date(), scope))
        inBackground('ref' in due ? courier.edit(due) : courier.announce(due));
    }),
  ];

  return {
    inviteUrl,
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
