// What a Postgres server and the embedded database have in common.
import pg from 'pg';

export type Location = { readonly url: string } | { readonly folder: string };

export interface Connection {
  readonly location: Location;
  readonly pool: pg.Pool;
  readonly close: () => Promise<void>;
}

/** Error events are ignored: a lost connection also fails its query, which reports it, and the pool replaces it. */
export function createPool(config: pg.PoolConfig): pg.Pool {
  const ignore = (): void => undefined;
  return new pg.Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** For work below Prisma, which must not depend on today's schema: migrations, backups and restores. */
export async function inTransaction<T>(pool: pg.Pool, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
