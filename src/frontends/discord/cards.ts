// Keeps a card within reach in a busy channel, by posting it anew below what others have written since.
import {
  type APIMessage,
  type APITextChannel,
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { log } from '../../runtime/log.js';
import type { Edit } from '../../screen/reply.js';
import type { Connection } from './connection.js';
import { hasCode, recordIfOutage } from './errors.js';
import { messagePayload } from './payloads.js';

/** A younger card is still in sight, and one that keeps moving is hard to press. */
const IN_SIGHT_MS = MINUTE_MS;
const CHECK_EVERY_MS = 30 * SECOND_MS;
/** Too many refused requests get the bot's address banned. */
const CLOSED_MS = 6 * HOUR_MS;
const REMEMBERED = 1000;

export class CardMover {
  /** By message id. Infinity once it has had its last check. */
  private readonly nextCheck = new LRUCache<string, number>({ max: REMEMBERED });
  private readonly closedChannels = new LRUCache<string, true>({ max: REMEMBERED, ttl: CLOSED_MS });

  constructor(private readonly connection: Connection) {}

  /** Returns the new message's id, or undefined if the card is to be edited where it is. */
  async repost(channelId: string, id: string, { message, staysInView }: Edit): Promise<string | undefined> {
    const { client, clock, tileEmoji } = this.connection;
    const [now, isFinal] = [clock.now().getTime(), staysInView === 'final'];
    const checkAt = this.nextCheck.get(id) ?? SnowflakeUtil.timestampFrom(id) + IN_SIGHT_MS;
    if (this.closedChannels.has(channelId) || (isFinal ? checkAt === Infinity : now < checkAt)) return undefined;
    this.nextCheck.set(id, isFinal ? Infinity : now + CHECK_EVERY_MS);
    try {
      const channel = (await client.rest.get(Routes.channel(channelId))) as APITextChannel;
      if (BigInt(channel.last_message_id ?? 0) <= BigInt(id)) return undefined;
      // With a nonce, a retry does not post twice.
      const body = { ...messagePayload(message, tileEmoji).body, nonce: id, enforce_nonce: true };
      const posted = (await client.rest.post(Routes.channelMessages(channelId), { body })) as APIMessage;
      if (isFinal) this.nextCheck.set(posted.id, Infinity);
      return posted.id;
    } catch (error) {
      this.failed(channelId, error);
      return undefined;
    }
  }

  /** If this fails, the old card's buttons still work. */
  async remove(channelId: string, id: string): Promise<void> {
    await this.connection.client.rest.delete(Routes.channelMessage(channelId, id)).catch((error: unknown) => {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) this.failed(channelId, error);
    });
  }

  private failed(channelId: string, error: unknown): void {
    if (error instanceof DiscordAPIError) this.closedChannels.set(channelId, true);
    else if (!recordIfOutage(error)) log.warn({ err: error }, 'Não consegui trazer uma disputa para o fim do canal.');
  }
}
