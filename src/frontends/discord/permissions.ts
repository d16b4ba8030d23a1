import {
  ChannelType,
  PermissionFlagsBits as Flag,
  PermissionsBitField,
  type APIInteractionDataResolvedChannel,
} from 'discord.js';
import type { Obstacle } from '../../screen/request.js';

/** All that the bot asks for, and only for the daily recap: everything else goes through interaction tokens. */
const TO_POST = Flag.ViewChannel | Flag.SendMessages;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** Administrator implies every permission. */
const allows = (permissions: string, wanted: bigint): boolean =>
  new PermissionsBitField(BigInt(permissions)).has(wanted);

export const manages = (permissions: string): boolean => allows(permissions, Flag.ManageGuild);

export function writesIn(channel: { readonly type: ChannelType } | undefined, permissions: string): boolean {
  return allows(
    permissions,
    channel && THREADS.includes(channel.type) ? Flag.SendMessagesInThreads : Flag.SendMessages,
  );
}

export function inviteUrl(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${TO_POST}`;
}

export function obstacleIn(
  channel: APIInteractionDataResolvedChannel,
  hasBot: boolean,
  applicationId: string,
): Obstacle | undefined {
  if (!hasBot) return { reason: 'botAbsent', inviteUrl: inviteUrl(applicationId) };
  if (channel.app_permissions !== undefined && !allows(channel.app_permissions, TO_POST))
    return { reason: 'botForbidden' };
  return writesIn(channel, channel.permissions) ? undefined : { reason: 'userForbidden' };
}
