import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApplicationCommandOptionType as Type,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  type Client,
} from 'discord.js';
import type { App, CommandSpec, OptionSpec } from '../../screen/app.js';
import { errorCode, Failure } from '../../runtime/failure.js';
import { repeat } from '../../runtime/repeat.js';
import type { Interaction } from './requests.js';

const RETRY_MS = 30_000;
const PATIENCE_MS = 3000;
/** Each costs a request at every start. */
const MOST_SERVERS_CHECKED = 100;

const TYPES: Readonly<Record<OptionSpec['type'], Type>> = {
  text: Type.String,
  integer: Type.Integer,
  boolean: Type.Boolean,
  user: Type.User,
  channel: Type.Channel,
  role: Type.Role,
  file: Type.Attachment,
};

function optionDefinition({ name, description, type, required, range, choices, suggests }: OptionSpec): object {
  return {
    name,
    description,
    type: TYPES[type],
    required,
    min_value: range?.[0],
    max_value: range?.[1],
    choices: choices && Object.entries(choices).map(([value, label]) => ({ name: label, value })),
    autocomplete: suggests && true,
    channel_types: type === 'channel' ? [ChannelType.GuildText, ChannelType.GuildAnnouncement] : undefined,
  };
}

function subcommandDefinition({ name, description, options }: CommandSpec): object {
  return { name, description, type: Type.Subcommand, options: options?.map(optionDefinition) };
}

function commandDefinition({ name, description, options, subcommands, access, serverOnly }: CommandSpec): object {
  return {
    name,
    description,
    options: subcommands?.map(subcommandDefinition) ?? options?.map(optionDefinition),
    default_member_permissions: access && String(PermissionFlagsBits.ManageGuild),
    contexts: serverOnly
      ? [InteractionContextType.Guild]
      : [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

/** A server's own set of commands, or else the global one. Discord shows both side by side. */
function commandsRoute({ application }: Client, guildId?: string): `/${string}` {
  const id = application?.id ?? '';
  return guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
}

const lacksAccess = (error: unknown): boolean => errorCode(error) === String(RESTJSONErrorCodes.MissingAccess);

async function clearCommands(client: Client, guildId?: string): Promise<void> {
  const route = commandsRoute(client, guildId);
  try {
    if (((await client.rest.get(route)) as unknown[]).length > 0) await client.rest.put(route, { body: [] });
  } catch (error) {
    if (!lacksAccess(error)) throw error;
  }
}

/** A command that comes from another server's own set gives away one that the start-up check did not reach. */
export async function clearLeftovers(client: Client, interaction: Interaction, guildId?: string): Promise<void> {
  const registeredIn = interaction.type === InteractionType.ApplicationCommand ? interaction.data.guild_id : undefined;
  if (registeredIn !== undefined && registeredIn !== guildId) await clearCommands(client, registeredIn);
}

async function replaceCommands(app: App, client: Client, servers: readonly string[], guildId?: string): Promise<void> {
  try {
    await client.rest.put(commandsRoute(client, guildId), { body: app.commands.map(commandDefinition) });
  } catch (error) {
    if (!lacksAccess(error)) throw error;
    throw new Failure(
      'Não consegui registrar os comandos: convide o bot para o servidor de DISCORD_GUILD_ID ou corrija esse ID.',
    );
  }
  if (guildId) await clearCommands(client);
  if (servers.length > MOST_SERVERS_CHECKED) return;
  await Promise.all(servers.filter((id) => id !== guildId).map((id) => clearCommands(client, id)));
}

/**
 * Registers one set and clears the others. Tries until it works, and returns the way to stop trying. Failing is not
 * fatal: the commands registered before still work, and restarting in a loop would get the token reset.
 */
export async function registerCommands(
  app: App,
  client: Client,
  servers: readonly string[],
  guildId?: string,
): Promise<() => Promise<void>> {
  let attempt: Promise<void> | undefined;
  const stop = repeat('commands', RETRY_MS, async () => {
    attempt ??= replaceCommands(app, client, servers, guildId);
    await attempt.catch((error: unknown) => {
      attempt = undefined;
      throw error;
    });
  });
  // So that "ready" normally means that the commands are there, without waiting out a rate limit.
  await Promise.race([attempt?.catch(() => undefined), sleep(PATIENCE_MS)]);
  return stop;
}
