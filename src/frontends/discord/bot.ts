import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayDispatchEvents, HTTPError, InteractionType, Routes, Status } from 'discord.js';
import type { Clock } from '../../base/clock.js';
import type { Failure } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import { repeat } from '../../runtime/repeat.js';
import type { App } from '../../screen/app.js';
import { answer, answerAutocomplete, SLOW_DOWN } from './answer.js';
import { closeFailure, createClient, logIn, loginFailure, type DiscordSettings, type Observers } from './client.js';
import { createClock, type DiscordClock } from './clock.js';
import { createCourier, type Courier } from './courier.js';
import { createGate } from './gate.js';
import { shardScope, trackMembership, type Membership } from './membership.js';
import { createOutageLog } from './outages.js';
import { paced } from './pace.js';
import { inviteUrl } from './permissions.js';
import { clearLeftovers, clearOtherServers, registerCommands } from './registration.js';
import { toRequest, type Interaction } from './requests.js';
import { keepTiles, type TileKeeper } from './tiles.js';

const SWEEP_PAUSE_MS = 1000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface Bot {
  readonly inviteUrl: string;
  readonly clock: Clock;
  readonly isConnected: () => boolean;
  readonly hasCommands: () => boolean;
  /** Resolves once Discord has taken the commands, which may be never. */
  readonly registered: Promise<void>;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<Failure>;
  /** Takes no new interactions, and finishes those under way. */
  readonly stop: () => Promise<void>;
}

function interactionHandler(
  app: App,
  courier: Courier,
  clock: DiscordClock,
  membership: Membership,
): (interaction: Interaction) => Promise<void> {
  const admit = createGate();
  const handle = paced(app.handle);
  return async (interaction) => {
    const request = toRequest(interaction, clock, membership.has);
    clock.passed(request.at);
    const admission = admit(interaction.id, request.user.id, request.at);
    if (admission === 'duplicate') return;
    const hasPublicBoards = app.commands.some((spec) => spec.hasPublicBoards && spec.name === request.command);
    const mayReplace = request.source === 'privateMessage' || (request.source === 'publicMessage' && hasPublicBoards);
    const exchange = { courier, interaction, request, mayReplace };
    const admitted = admission === 'admitted';
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete)
      await answerAutocomplete(exchange, admitted ? app.suggest : undefined);
    else await answer(exchange, admitted ? handle(request) : Promise.resolve(SLOW_DOWN));
  };
}

async function connect(app: App, settings: DiscordSettings, { clock, outages }: Observers): Promise<Bot> {
  const { client, interactions } = createClient(settings, { clock, outages });
  const underWay = new Set<Promise<void>>();
  function inBackground(work: Promise<void>): void {
    const tracked = work
      .catch((error: unknown) => {
        if (!outages.absorbs(error)) log.error({ err: error }, 'Não consegui concluir uma troca com o Discord.');
      })
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
  }

  // It needs the application's id, and an interaction can arrive before the login returns that.
  let tiles: TileKeeper | undefined = undefined;
  const applicationId = (): string => client.application?.id ?? '';
  const courier = createCourier({
    app,
    clock,
    tiles: () => tiles?.current(),
    bot: client.rest,
    interactions,
    outages,
    applicationId,
    inBackground,
  });
  const membership = trackMembership(app, client, clock, inBackground);
  const handle = interactionHandler(app, courier, clock, membership);
  const onInteraction = (interaction: Interaction): void => {
    inBackground(handle(interaction));
    inBackground(membership.noteUse(interaction));
    inBackground(clearLeftovers(client, interaction, settings.guildId));
  };
  // The raw event: it has all that a request needs, and arrives without waiting for every server to be ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  outages.watchGateway(client);
  client.on(Events.Error, (error) => {
    log.warn({ err: error }, 'A conexão com o Discord falhou.');
  });
  const failure = new Promise<Failure>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => {
      resolve(closeFailure(code));
    }),
  );

  try {
    await Promise.race([logIn(client, settings.token), failure.then((reason) => Promise.reject(reason))]);
  } catch (error) {
    await client.destroy();
    throw error;
  }

  const scope = shardScope(client);
  tiles = keepTiles({
    rest: client.rest,
    applicationId: applicationId(),
    shards: [...client.ws.shards.keys()],
    outages,
  });
  const stopSweeping = repeat('sweep', SWEEP_PAUSE_MS, async () => {
    // First, or the sweep could delete a server that the bot came back to while it was down.
    await membership.catchUp();
    // Any response tells the time.
    if (clock.isInDoubt()) await client.rest.get(Routes.gateway(), { auth: false });
    for await (const due of app.runDueJobs(clock, scope)) {
      if ('ref' in due) courier.edit(due);
      else inBackground(courier.announce(due));
    }
  });
  const registration = await registerCommands(client, app.commands, outages, settings.guildId);
  const registered = registration.done.then(() => {
    inBackground(clearOtherServers(client, membership.list(), settings.guildId));
  });

  return {
    inviteUrl: inviteUrl(applicationId()),
    clock,
    failure,
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    hasCommands: registration.isDone,
    registered,
    async stop() {
      tiles.stop();
      registration.stop();
      client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
      await stopSweeping();
      while (underWay.size > 0) await Promise.all(underWay);
      await client.destroy();
    },
  };
}

/** Waits for as long as Discord answers with a 5xx. A client whose login failed cannot be used again. */
export async function startBot(app: App, settings: DiscordSettings): Promise<Bot> {
  const observers = { clock: createClock(), outages: createOutageLog() };
  for (let pauseMs = FIRST_RETRY_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_RETRY_MS)) {
    try {
      return await connect(app, settings, observers);
    } catch (error) {
      if (!(error instanceof HTTPError)) throw loginFailure(error);
      observers.outages.absorbs(error);
      await sleep(pauseMs);
    }
  }
}
