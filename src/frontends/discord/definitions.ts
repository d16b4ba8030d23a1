// The commands, as Discord's API describes them.
import {
  ApplicationCommandOptionType as Type,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { CommandSpec, OptionSpec } from '../../screen/app.js';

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

export function commandDefinition({
  name,
  description,
  options,
  subcommands,
  access,
  serverOnly,
}: CommandSpec): object {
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
