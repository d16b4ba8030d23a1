// Keeps the app's record of which servers have the bot, since a server's data is deleted some time after it leaves.
import { GatewayDispatchEvents as Event, InteractionType, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { HOUR_MS, later } from '../../base/calendar.js';
import type { App } from '../../screen/app.js';
import type { Connection } from './connection.js';
import type { Interaction } from './requests.js';

const SERVERS_REMEMBERED = 10_000;

interface GuildEvent {
  readonly id: string;
  /** The server is in an outage: the bot was not removed. */
  readonly unavailable?: boolean;
  readonly joined_at?: string;
  /** Where it wants greetings. */
  readonly system_channel_id?: string | null;
}

/** The servers that the bot is in, on this process's shards. */
interface Membership {
  readonly has: (serverId: string) => boolean;
  readonly list: () => string[];
  /** A server can install the commands without the bot. A command from such a server cancels its deletion. */
  readonly noteUse: (interaction: Interaction) => Promise<void>;
  /** Resolves once every change is recorded, retrying those that failed. Sends no query if there is none. */
  readonly catchUp: () => Promise<void>;
}

/**
 * Some stored servers do not say which bot they have. They count as this bot's only if it is in most of them, since a
 * bot for tests often shares a few servers with the real one.
 */
function ownsUnclaimed(unclaimed: readonly string[], present: ReadonlySet<string>): boolean {
  return unclaimed.filter((id) => present.has(id)).length > unclaimed.length / 2;
}

/** Uses the raw events, because discord.js keeps in its cache the servers that the bot left between two sessions. */
export function trackMembership({ membership }: App, connection: Connection): Membership {
  const { client, clock } = connection;
  const byShard = new Map<number, Set<string>>();
  const failedShards = new Set<number>();
  // One after the other, so that leaving and coming straight back is not recorded the other way round.
  const inOrder = pLimit(1);
  // By server without the bot: commands sent before this moment are ignored, so that most cost no query.
  const ignoreUntil = new LRUCache<string, Date>({ max: SERVERS_REMEMBERED });
  const has = (serverId: string): boolean => [...byShard.values()].some((servers) => servers.has(serverId));

  function record(shard: number, change: () => Promise<void>): Promise<void> {
    return inOrder(() =>
      change().catch((error: unknown) => {
        failedShards.add(shard);
        throw error;
      }),
    );
  }

  function compare(shard: number): Promise<void> {
    failedShards.delete(shard);
    return record(shard, async () => {
      const scope = connection.scope([shard]);
      const { own, unclaimed } = await membership.list(scope);
      const [recorded, present] = [new Set(own), new Set(byShard.get(shard))];
      const expected = ownsUnclaimed(unclaimed, present) ? [...own, ...unclaimed] : own;
      const left = expected.filter((id) => !present.has(id));
      const joined = [...present].filter((id) => !recorded.has(id));
      await membership.left(scope.botId, left, clock.now());
      await membership.joined(scope.botId, joined);
    });
  }

  client.ws.on(Event.Ready, ({ guilds }: { guilds: GuildEvent[] }, shard: number) => {
    byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    connection.inBackground(compare(shard));
  });
  // It also comes for every server at each start.
  client.ws.on(
    Event.GuildCreate,
    ({ id, joined_at: joinedAt, system_channel_id: channelId = null }: GuildEvent, shard: number) => {
      if (!byShard.get(shard)?.has(id)) {
        byShard.get(shard)?.add(id);
        connection.inBackground(record(shard, () => membership.joined(connection.applicationId, [id])));
      }
      if (joinedAt)
        connection.inBackground(inOrder(() => membership.greet(id, channelId, new Date(joinedAt), clock.now())));
    },
  );
  client.ws.on(Event.GuildDelete, ({ id, unavailable }: GuildEvent, shard: number) => {
    if (unavailable) return;
    byShard.get(shard)?.delete(id);
    ignoreUntil.set(id, clock.now());
    connection.inBackground(record(shard, () => membership.left(connection.applicationId, [id], clock.now())));
  });

  return {
    has,
    list: () => [...byShard.values()].flatMap((servers) => [...servers]),
    async noteUse({ type, id: interactionId, guild_id: id }) {
      // Only a command shows an install: buttons stay on old messages after a removal.
      if (type !== InteractionType.ApplicationCommand || id === undefined || has(id)) return;
      const at = new Date(SnowflakeUtil.timestampFrom(interactionId));
      if (at < (ignoreUntil.get(id) ?? at)) return;
      ignoreUntil.set(id, later(at, HOUR_MS));
      await inOrder(membership.usedCommand, id).catch((error: unknown) => {
        ignoreUntil.delete(id);
        throw error;
      });
    },
    async catchUp() {
      await inOrder(() => undefined);
      for (const shard of [...failedShards]) await compare(shard);
    },
  };
}
