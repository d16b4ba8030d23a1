import { setTimeout as sleep } from 'node:timers/promises';
import {
  ApplicationCommandOptionType as Type,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  type Client,
} from 'discord.js';
import type { App, CommandSpec, OptionSpec } from '../protocol/app.js';
import { errorCode, Failure } from '../runtime/failure.js';
import { repeat } from '../runtime/repeat.js';

const RETRY_MS = 30_000;
const PATIENCE_MS = 3000;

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

/**
 * Tries until it works, and returns the way to stop trying. Failing is not fatal: the commands registered before
 * still work, and restarting in a loop would get the token reset.
 */
export async function registerCommands(app: App, client: Client, guildId?: string): Promise<() => Promise<void>> {
  const id = client.application?.id ?? '';
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  let attempt: Promise<unknown> | undefined;

  const stop = repeat('commands', RETRY_MS, async () => {
    attempt ??= client.rest.put(route, { body: app.commands.map(commandDefinition) });
    await attempt.catch((error: unknown) => {
      attempt = undefined;
      if (errorCode(error) !== String(RESTJSONErrorCodes.MissingAccess)) throw error;
      throw new Failure(
        'Não consegui registrar os comandos: convide o bot para o servidor de DISCORD_GUILD_ID ou corrija esse ID.',
      );
    });
  });
  // So that "ready" normally means that the commands are there, without waiting out a rate limit.
  await Promise.race([attempt?.catch(() => undefined), sleep(PATIENCE_MS)]);
  return stop;
}
