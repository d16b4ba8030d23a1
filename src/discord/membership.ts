import { Events, ShardClientUtil, type Client } from 'discord.js';
import type { App, Scope } from '../protocol/app.js';
import { isDirectServer } from '../protocol/request.js';
import { repeat } from '../runtime/repeat.js';

const COMPARISON_PAUSE_MS = 3_600_000;

/** The servers on this process's shards. Direct messages arrive on shard 0. */
export function shardScope({ ws, options }: Client): Scope {
  return (serverId) =>
    /^\d+$/.test(serverId)
      ? ws.shards.has(ShardClientUtil.shardIdForGuildId(serverId, options.shardCount ?? 1))
      : isDirectServer(serverId) && ws.shards.has(0);
}

/** discord.js keeps a server that is only unavailable in its cache, and emits neither event for an outage. */
export function trackMembership(
  { membership }: App,
  client: Client,
  scope: Scope,
  inBackground: (work: Promise<void>) => void,
): () => Promise<void> {
  // One after the other, so that leaving and coming straight back is not recorded the other way round.
  let queue = Promise.resolve();
  function record(change: () => Promise<void>): Promise<void> {
    queue = queue.then(change, change);
    return queue;
  }
  client.on(Events.GuildCreate, ({ id }) => {
    inBackground(record(() => membership.joined([id])));
  });
  client.on(Events.GuildDelete, ({ id }) => {
    inBackground(record(() => membership.left([id])));
  });

  // Catches what happened while the bot, or its database, was down.
  return repeat('membership', COMPARISON_PAUSE_MS, () =>
    record(async () => {
      const recorded = new Set((await membership.list()).filter(scope));
      await membership.left([...recorded].filter((id) => !client.guilds.cache.has(id)));
      await membership.joined([...client.guilds.cache.keys()].filter((id) => !recorded.has(id)));
    }),
  );
}
