// Starts and stops the bot: logs in, answers interactions, runs the scheduler and registers the commands.
import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents, HTTPError, InteractionType, Routes, Status } from 'discord.js';
import pLimit from 'p-limit';
import type { Clock } from '../../base/clock.js';
import type { Failure } from '../../runtime/failure.js';
import { repeat } from '../../runtime/repeat.js';
import type { App } from '../../screen/app.js';
import { Connection, type DiscordSettings, loginFailure } from './connection.js';
import { recordDown, retry } from './errors.js';
import { interactionHandler } from './interactions.js';
import { trackMembership } from './membership.js';
import { clearLeftovers, registerCommands } from './registration.js';
import { type Interaction, inviteUrl } from './requests.js';
import { rolesOf } from './roles.js';
import { Sender } from './sender.js';
import { loadTileEmoji } from './tiles.js';

const SCHEDULER_PAUSE_MS = 1000;
/** Long enough for a normal start to have its commands by the time that it returns. */
const REGISTRATION_WAIT_MS = 3000;

export interface Bot {
  readonly inviteUrl: string;
  readonly clock: Clock;
  readonly isConnected: () => boolean;
  readonly hasCommands: () => boolean;
  /** Resolves to true once Discord has taken the commands, or to false if the bot is stopped first. */
  readonly registered: Promise<boolean>;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<Failure>;
  /** Takes no new interactions, and finishes those under way. */
  readonly stop: () => Promise<void>;
}

async function connect(app: App, settings: DiscordSettings): Promise<Bot> {
  const connection = new Connection(settings);
  const { client, clock, failure } = connection;
  const sender = new Sender(app, connection);
  const membership = trackMembership(app, connection);
  const handle = interactionHandler(sender, membership.has);
  const onInteraction = (interaction: Interaction): void => {
    connection.inBackground(handle(interaction));
    connection.inBackground(membership.noteUse(interaction));
    // A command from a server's own set reveals leftovers that were not cleared at the start.
    if (interaction.type === InteractionType.ApplicationCommand && interaction.data.guild_id !== undefined)
      connection.inBackground(clearLeftovers(connection, [interaction.data.guild_id]));
  };
  // The raw event: it has all that a request needs, and arrives without waiting for every server to be ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, onInteraction);
  await connection.logIn(settings.token);

  const stopping = new AbortController();
  const { signal } = stopping;
  const scope = connection.scope();
  void loadTileEmoji(client.rest, scope, signal).then((tileEmoji) => (connection.tileEmoji = tileEmoji));
  // One at a time, or two for one server would each undo the other's record of who holds the role.
  const handovers = pLimit(1);
  const stopScheduler = repeat('scheduler', SCHEDULER_PAUSE_MS, async () => {
    // This comes first, or a due job could delete a server that added the bot back while it was down.
    await membership.catchUp();
    // Any response sets the clock.
    if (clock.needsSync()) await client.rest.get(Routes.gateway(), { auth: false });
    for await (const due of app.runDueJobs(clock, scope)) {
      if ('ref' in due) sender.edit(due);
      else if ('to' in due) connection.inBackground(sender.announce(due));
      else connection.inBackground(handovers(() => due.withRoles(rolesOf(connection))));
    }
  });
  let hasCommands = false;
  const registered = registerCommands(connection, app, signal);
  void registered.then((isRegistered) => {
    hasCommands = isRegistered;
    if (isRegistered) connection.inBackground(clearLeftovers(connection, membership.list()));
  });
  await Promise.race([registered, sleep(REGISTRATION_WAIT_MS)]);

  return {
    inviteUrl: inviteUrl(scope.botId),
    clock,
    failure,
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    hasCommands: () => hasCommands,
    registered,
    async stop() {
      stopping.abort();
      client.ws.off(GatewayDispatchEvents.InteractionCreate, onInteraction);
      await stopScheduler();
      await connection.close();
    },
  };
}

/** Keeps trying while Discord answers with a 5xx. Each try has a new client: one whose login failed cannot be reused. */
export function startBot(app: App, settings: DiscordSettings): Promise<Bot> {
  function onError(error: unknown): undefined {
    if (!(error instanceof HTTPError)) throw loginFailure(error);
    recordDown('requests', error);
  }
  return retry(() => connect(app, settings), onError);
}
