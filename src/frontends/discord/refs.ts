// How a message that was sent is named, so that it can be edited later. These are stored.
import { SnowflakeUtil } from 'discord.js';

/** A token lasts 15 minutes. */
export const TOKEN_MS = 14.5 * 60_000;

export interface Address {
  readonly token: string;
  readonly messageId: string;
  /** Set once a public message has outlived its token, and only the bot's own can edit it. */
  readonly channelId?: string;
}

/** The message that an interaction's first response makes or replaces. */
export const answerRef = (token: string): string => `${token} @original`;

export const postRef = (token: string, { id, channel_id }: { id: string; channel_id: string }): string =>
  `${token} ${id} ${channel_id}`;

export function addressOf(ref: string, now: Date): Address {
  const [token = '', messageId = '', channelId] = ref.split(' ');
  const hasExpired = channelId !== undefined && now.getTime() - SnowflakeUtil.timestampFrom(messageId) > TOKEN_MS;
  return { token, messageId, channelId: hasExpired ? channelId : undefined };
}
