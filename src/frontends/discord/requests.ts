// Turns an interaction into a request: the call, who makes it, and what they and the bot may do there.
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIInteractionDataResolvedChannel as ChosenChannel,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits as Flag,
  PermissionsBitField,
  SnowflakeUtil,
} from 'discord.js';
import type { Clock } from '../../base/clock.js';
import { type Call, parseCall } from '../../screen/call.js';
import { directServerId, type Obstacle, type Request, type Upload } from '../../screen/request.js';
import type { Roles } from '../../screen/roles.js';
import { withoutMarkup } from './markup.js';
import { MENU_ID } from './payloads.js';
import { answerRef } from './sender.js';

const DOWNLOAD_MS = 6000;
/** All that the invite asks for, and only to post unasked: everything else goes through interaction tokens. */
const TO_POST = Flag.ViewChannel | Flag.SendMessages;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

type CommandInteraction = APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;
export type Interaction = CommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

interface Option {
  readonly name: string;
  readonly type: ApplicationCommandOptionType;
  readonly value?: string | number | boolean;
  readonly focused?: boolean;
  readonly options?: readonly Option[];
}

/** The options given, with a subcommand as the option `acao`. */
export function optionsOf({ data }: CommandInteraction): Option[] {
  const options: readonly Option[] = data.options ?? [];
  return options.flatMap((option) =>
    option.type === ApplicationCommandOptionType.Subcommand
      ? [{ name: 'acao', type: option.type, value: option.name }, ...(option.options ?? [])]
      : [option],
  );
}

function callOf(interaction: Interaction, resolved?: APIInteractionDataResolved): Call {
  const typed = (value: Option['value'] | null): string => withoutMarkup(String(value ?? ''), resolved);
  if (interaction.type === InteractionType.MessageComponent) {
    const { custom_id: id } = interaction.data;
    const [picked] = 'values' in interaction.data ? interaction.data.values : [];
    const { command, args } = parseCall(id === MENU_ID ? (picked ?? '') : id);
    return { command, args: id === MENU_ID || picked === undefined ? args : { ...args, canal: picked } };
  }
  if (interaction.type !== InteractionType.ModalSubmit) {
    const args = optionsOf(interaction).map(({ name, value }) => [name, typed(value)] as const);
    return { command: interaction.data.name, args: Object.fromEntries(args) };
  }

  const { command, args } = parseCall(interaction.data.custom_id);
  const values = interaction.data.components.flatMap((part) => {
    if (!('component' in part)) return [];
    const { component } = part;
    const value = 'values' in component ? component.values[0] : component.value;
    return [[component.custom_id, typed(value)] as const];
  });
  return { command, args: { ...args, ...Object.fromEntries(values) } };
}

function uploadOf({ url, size }: APIAttachment): Upload {
  return {
    size,
    async read(maxBytes) {
      const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
      if (!response.ok || !response.body) throw new Error(`The download answered ${response.status}`);
      const chunks: Uint8Array[] = [];
      let received = 0;
      for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
        received += chunk.length;
        if (received > maxBytes) throw new Error('The download is longer than declared');
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
  };
}

function sourceOf({ message }: Interaction): Request['source'] {
  if (!message) return 'command';
  return (message.flags ?? 0) & MessageFlags.Ephemeral ? 'privateMessage' : 'publicMessage';
}

/** Administrator implies every permission. */
const allows = (permissions: string, wanted: bigint): boolean =>
  new PermissionsBitField(BigInt(permissions)).has(wanted);

const writesIn = (channel: { readonly type: ChannelType } | undefined, permissions: string): boolean =>
  allows(permissions, channel && THREADS.includes(channel.type) ? Flag.SendMessagesInThreads : Flag.SendMessages);

export function inviteUrl(applicationId: string, more = 0n): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${TO_POST | more}`;
}

function obstacleIn(channel: ChosenChannel, hasBot: boolean, applicationId: string): Obstacle | undefined {
  if (!hasBot) return { reason: 'botAbsent', inviteUrl: inviteUrl(applicationId) };
  if (channel.app_permissions !== undefined && !allows(channel.app_permissions, TO_POST))
    return { reason: 'botForbidden' };
  return writesIn(channel, channel.permissions) ? undefined : { reason: 'userForbidden' };
}

export function toRequest(
  interaction: Interaction,
  clock: Clock,
  roles: Roles,
  hasBot: (serverId: string) => boolean,
): Request {
  const { id, token, member, guild_id: guildId, channel } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error('An interaction came with no user');
  const { resolved } = interaction.data as { resolved?: APIInteractionDataResolved };
  const [attachment] = Object.values(resolved?.attachments ?? {});
  const [chosenChannel] = Object.values(resolved?.channels ?? {});
  const { command, args } = callOf(interaction, resolved);
  const manager = !member || allows(member.permissions, Flag.ManageGuild);
  return {
    command,
    args,
    source: sourceOf(interaction),
    user: { id: user.id, name: member?.nick ?? user.global_name ?? user.username },
    serverId: guildId ?? directServerId(user.id),
    channelId: channel?.id ?? '',
    direct: !guildId,
    manager,
    account: { handle: user.username, isManager: manager, joinedAt: member?.joined_at ?? undefined },
    canPost: !member || writesIn(channel, member.permissions),
    roleIds: member?.roles ?? [],
    at: new Date(SnowflakeUtil.timestampFrom(id)),
    clock,
    answerRef: answerRef(token),
    discord: { link: `https://discord.com/channels/${guildId ?? '@me'}/${channel?.id ?? ''}`, roles },
    upload: attachment && uploadOf(attachment),
    obstacle: chosenChannel && obstacleIn(chosenChannel, hasBot(guildId ?? ''), interaction.application_id),
  };
}
