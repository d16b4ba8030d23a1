import {
  GatewayDispatchEvents,
  InteractionType,
  SnowflakeUtil,
  type Client,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { HOUR_MS, later } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import type { App, BotScope } from '../../screen/app.js';
import type { Interaction } from './requests.js';

const SERVERS_REMEMBERED = 10_000;

const botIdOf = ({ application }: Client): string => application?.id ?? '';

export function shardScope(client: Client, shards = [...client.ws.shards.keys()]): BotScope {
  return { botId: botIdOf(client), shards, shardCount: client.options.shardCount ?? 1 };
}

/** The servers that the bot is in, on this process's shards. */
export interface Membership {
  readonly has: (serverId: string) => boolean;
  readonly list: () => string[];
  /** Takes back the removal of a server that shows, by this interaction, that it has the commands without the bot. */
  readonly noteUse: (interaction: Interaction) => Promise<void>;
  /** Resolves once every change is recorded, also those that failed before. Sends no query if there is none. */
  readonly catchUp: () => Promise<void>;
}

/**
 * Servers stored with no record of their bot are taken for this one's only if it is in most of them. Being in a few
 * proves nothing: a bot for tests often shares a server with the real one.
 */
function ownsUnclaimed(unclaimed: readonly string[], present: ReadonlySet<string>): boolean {
  return unclaimed.filter((id) => present.has(id)).length > unclaimed.length / 2;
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
  // For a server without the bot: a command sent before this moment is no news, and costs no query.
  const knownUntil = new LRUCache<string, Date>({ max: SERVERS_REMEMBERED });
  const has = (serverId: string): boolean => [...byShard.values()].some((servers) => servers.has(serverId));

  function record(shard: number, change: () => Promise<void>): Promise<void> {
    return inTurn(() =>
      change().catch((error: unknown) => {
        behind.add(shard);
        throw error;
      }),
    );
  }

  function compare(shard: number): Promise<void> {
    behind.delete(shard);
    return record(shard, async () => {
      const scope = shardScope(client, [shard]);
      const { own, unclaimed } = await membership.list(scope);
      const [recorded, present] = [new Set(own), new Set(byShard.get(shard))];
      const expected = ownsUnclaimed(unclaimed, present) ? [...own, ...unclaimed] : own;
      const left = expected.filter((id) => !present.has(id));
      const joined = [...present].filter((id) => !recorded.has(id));
      await membership.left(scope.botId, left, clock.now());
      await membership.joined(scope.botId, joined);
    });
  }

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    byShard.set(shard, new Set(guilds.map(({ id }) => id)));
    inBackground(compare(shard));
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shard: number) => {
    if (byShard.get(shard)?.has(id)) return;
    byShard.get(shard)?.add(id);
    inBackground(record(shard, () => membership.joined(botIdOf(client), [id])));
  });
  client.ws.on(
    GatewayDispatchEvents.GuildDelete,
    ({ id, unavailable }: GatewayGuildDeleteDispatchData, shard: number) => {
      // An outage, not a removal.
      if (unavailable) return;
      byShard.get(shard)?.delete(id);
      knownUntil.set(id, clock.now());
      inBackground(record(shard, () => membership.left(botIdOf(client), [id], clock.now())));
    },
  );

  return {
    has,
    list: () => [...byShard.values()].flatMap((servers) => [...servers]),
    async noteUse({ type, id: interactionId, guild_id: id }) {
      // Only a command shows an install: buttons stay on old messages after a removal.
      if (type !== InteractionType.ApplicationCommand || id === undefined || has(id)) return;
      const at = new Date(SnowflakeUtil.timestampFrom(interactionId));
      if (at < (knownUntil.get(id) ?? at)) return;
      knownUntil.set(id, later(at, HOUR_MS));
      await inTurn(membership.usedCommand, id).catch((error: unknown) => {
        knownUntil.delete(id);
        throw error;
      });
    },
    async catchUp() {
      await inTurn(() => undefined);
      for (const shard of [...behind]) await compare(shard);
    },
  };
}
