import pg from 'pg';
import { errorCode, Failure } from '../runtime/failure.js';

export type Location = { readonly url: string } | { readonly folder: string };

export interface Connection {
  readonly pool: pg.Pool;
  readonly close: () => Promise<void>;
}

const PATIENCE_MS = 5000;

function explain(error: unknown): string {
  const code = errorCode(error);
  if (code?.startsWith('28')) return 'O Postgres recusou o usuário ou a senha: confira DATABASE_URL.';
  if (code === '3D000') return 'O banco indicado em DATABASE_URL não existe: crie-o no Postgres ou corrija o nome.';
  return `Não consegui me conectar ao Postgres (${code ?? 'sem resposta'}): confira DATABASE_URL e se o servidor está no ar.`;
}

async function connectToServer(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS, idleTimeoutMillis: 60_000 });
  // A lost connection also fails its query, which is where it is reported; the pool then replaces it.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    throw new Failure(explain(error));
  }
  return { pool, close: () => pool.end() };
}

export async function connect(location: Location): Promise<Connection> {
  if ('url' in location) return connectToServer(location.url);
  const { connectEmbedded } = await import('./embedded.js');
  return connectEmbedded(location.folder);
}

/**
 * Closes any connection that is held for too long. pg's own `query_timeout` would leave it in the pool, perhaps
 * inside an open transaction, where later moves would seem saved and never be committed.
 */
export function dropStalledConnections(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const drop = (): void => {
      client.connection.stream.destroy();
    };
    timers.set(client, setTimeout(drop, PATIENCE_MS));
  });
  pool.on('release', (_error, client) => {
    clearTimeout(timers.get(client));
  });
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
