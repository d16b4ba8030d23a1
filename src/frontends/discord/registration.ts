// Tells Discord which commands the bot has, and removes those left over from another DISCORD_GUILD_ID.
import {
  type APIApplicationCommand,
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType as Context,
  PermissionFlagsBits,
  RateLimitError,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord.js';
import { errorCode } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import type { App, CommandSpec, OptionSpec } from '../../screen/app.js';
import { count } from '../../screen/wording.js';
import type { Connection } from './connection.js';
import { hasCode, recordIfOutage, retry } from './errors.js';
import { TEXT_CHANNELS } from './payloads.js';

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
    channel_types: type === 'channel' ? TEXT_CHANNELS : undefined,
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
    contexts: serverOnly ? [Context.Guild] : [Context.Guild, Context.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

const lacksAccess = (error: unknown): boolean => hasCode(error, Code.MissingAccess, Code.UnknownGuild);

/** Replaces a server's own set of commands, or else the global one. Discord shows both side by side. */
async function replaceCommands(connection: Connection, commands: object[], guildId?: string): Promise<void> {
  const { client, applicationId: id } = connection;
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const existing = (await client.rest.get(route, { query })) as APIApplicationCommand[];
  // An app that ever had Activities on has an entry-point command, and Discord refuses a set that leaves it out.
  const kept = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (commands.length > 0 || existing.length > kept.length)
    await client.rest.put(route, { body: [...commands, ...kept] });
}

/** Removes the commands that an earlier DISCORD_GUILD_ID left in these servers. */
export async function clearLeftovers(connection: Connection, servers: readonly string[]): Promise<void> {
  if (servers.length > MOST_SERVERS_CHECKED) return;
  const clear = (guildId: string): Promise<void> =>
    replaceCommands(connection, [], guildId).catch((error: unknown) => {
      if (!lacksAccess(error)) throw error;
    });
  await Promise.all(servers.filter((id) => id !== connection.guildId).map(clear));
}

function explain(error: unknown, guildId?: string): string {
  if (guildId && lacksAccess(error)) return 'convide o bot para o servidor de DISCORD_GUILD_ID ou corrija esse ID';
  if (error instanceof RateLimitError)
    return `o Discord pediu uma espera de ${count(Math.ceil(error.retryAfter / 60_000), 'minuto')}`;
  return `o Discord os recusou (código ${errorCode(error) ?? 'desconhecido'}). Se isso continuar, atualize o Verbete`;
}

/**
 * Tries until it works, or returns false once `signal` aborts. Failing is not fatal: the commands registered before
 * still work, and restarting in a loop would get the token reset.
 */
export function registerCommands(connection: Connection, { commands }: App, signal: AbortSignal): Promise<boolean> {
  const { guildId } = connection;
  async function attempt(): Promise<boolean> {
    await replaceCommands(connection, commands.map(commandDefinition), guildId);
    if (guildId) await replaceCommands(connection, []);
    return true;
  }

  let lastReason: string | undefined;
  function onError(error: unknown): number | undefined {
    const reason = explain(error, guildId);
    if (!recordIfOutage(error) && reason !== lastReason)
      log.error({ err: error }, `Não consegui registrar os comandos: ${reason}.`);
    lastReason = reason;
    return error instanceof RateLimitError ? error.retryAfter : undefined;
  }
  return retry(attempt, onError, { signal }).catch(() => false);
}
