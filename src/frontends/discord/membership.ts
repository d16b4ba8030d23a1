import {
  GatewayDispatchEvents,
  type Client,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import pLimit from 'p-limit';
import type { App, Scope } from '../../screen/app.js';
import type { Clock } from '../../screen/request.js';

export function shardScope({ ws, options }: Client, shards = [...ws.shards.keys()]): Scope {
  return { shards, shardCount: options.shardCount ?? 1 };
}

/** The servers that the bot is in, on this process's shards. */
export interface Membership {
  readonly has: (serverId: string) => boolean;
  readonly list: () => string[];
  /** Records what could not be when it happened. Asks nothing of the database if there is no such thing. */
  readonly catchUp: () => Promise<void>;
}

/** From the raw events, because discord.js keeps in its cache the servers that the bot left between two sessions. */
export function trackMembership(
  { membership }: App,
  client: Client,
  clock: Clock,
  inBackground: (work: Promise<void>) => void,
): Membership {
  const byShard = new Map<number, Set<string>>();
  const behind = new Set<number>();
  // One after the other, so that leaving and coming straight back is not recorded the other way round.
  const inTurn = pLimit(1);

  async function record(shard: number, change: () => Promise<void>): Promise<void> {
    try {
      await inTurn(change);
    } catch (error) {
      behind.add(shard);
      throw error;
    }
  }

  function compare(shard: number): Promise<void> {
    behind.delete(shard);
    return record(shard, async () => {
      const recorded = new Set(await membership.list(shardScope(client, [shard])));
      const present = new Set(byShard.get(shard));
      await membership.left(
        [...recorded].filter((id) => !present.has(id)),
        clock(),
      );
      await membership.joined([...present].filter((id) => !recorded.has(id)));
    });
  }

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    inBackground(compare(shard));
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shard: number) => {
    if (byShard.get(shard)?.has(id)) return;
    byShard.get(shard)?.add(id);
    inBackground(record(shard, () => membership.joined([id])));
  });
  client.ws.on(
    GatewayDispatchEvents.GuildDelete,
    ({ id, unavailable }: GatewayGuildDeleteDispatchData, shard: number) => {
      // An outage, not a removal.
      if (unavailable) return;
      byShard.get(shard)?.delete(id);
      inBackground(record(shard, () => membership.left([id], clock())));
    },
  );

  return {
    has: (serverId) => [...byShard.values()].some((servers) => servers.has(serverId)),
    list: () => [...byShard.values()].flatMap((servers) => [...servers]),
    async catchUp() {
      for (const shard of [...behind]) await compare(shard);
    },
  };
}
