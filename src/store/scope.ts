import type { Scope } from '../screen/app.js';
import { Prisma } from './generated/client.js';

/** A condition on a column of server ids. A server is on shard `(id >> 22) % count`, and direct messages on shard 0. */
export function within(scope: Scope, column: 'id' | 'serverId'): Prisma.Sql {
  const id = Prisma.raw(`"${column}"`);
  if ('serverId' in scope) return Prisma.sql`${id} = ${scope.serverId}`;
  if ('prefix' in scope) return Prisma.sql`starts_with(${id}, ${scope.prefix})`;
  return Prisma.sql`
    CASE WHEN ${id} ~ '^[0-9]+$' THEN (${id}::bigint >> 22) % ${scope.shardCount}::int WHEN ${id} LIKE 'dm:%' THEN 0 END
      = ANY(${scope.shards}::int[])`;
}
