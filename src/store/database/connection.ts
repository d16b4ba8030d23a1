// Opens a connection, explains the failures that only a server has, and watches its health.
import type pg from 'pg';
import { errorCode, Failure } from '../../runtime/failure.js';
import type { PrismaClient } from '../generated/client.js';
import { type Connection, createPool, inTransaction, type Location } from './pool.js';

/** Matched against "CODE message", since poolers and hosts give the same cause different codes. The first match wins. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^28P01|authentication failed|password must be/i, 'O Postgres recusou o usuário ou a senha: confira DATABASE_URL.'],
  [
    /no encryption|SSL off|SSL.* required|connection is insecure/i,
    'O Postgres recusou uma conexão sem TLS: acrescente ?sslmode=verify-full ao fim de DATABASE_URL (com & no lugar de ?, se ela já tiver um).',
  ],
  [
    /does not support SSL/,
    'Este Postgres não aceita TLS: ative-o no servidor ou, em uma rede de confiança, use sslmode=disable em DATABASE_URL.',
  ],
  [
    /^(\w*CERT\w*|UNABLE_TO_VERIFY\w+) /,
    'Não pude confiar no certificado TLS do Postgres: em DATABASE_URL, indique o certificado do provedor com sslrootcert=ARQUIVO, ou use sslmode=no-verify, que cifra a conexão sem conferir o servidor.',
  ],
  [
    /^E[A-Z]+ .*, (open|read)\b/,
    'Não consegui ler um certificado indicado em DATABASE_URL: confira o caminho em sslrootcert, sslcert e sslkey.',
  ],
  [
    /^28000/,
    'O Postgres não dá acesso a este usuário a partir desta máquina: confira o usuário e o sslmode em DATABASE_URL, e os endereços que o servidor aceita.',
  ],
  [/^3D000|no such database/, 'O banco indicado em DATABASE_URL não existe: crie-o no Postgres ou corrija o nome.'],
];

/** Names the setting to fix, and never quotes the error, which may hold the URL. */
function explainConnectionError(error: unknown): Failure {
  const code = errorCode(error) ?? 'sem resposta';
  const text = `${code} ${error instanceof Error ? error.message : ''}`;
  return new Failure(
    CAUSES.find(([pattern]) => pattern.test(text))?.[1] ??
      `Não consegui me conectar ao Postgres (${code}): confira DATABASE_URL e se o servidor está no ar.`,
  );
}

const TIMEOUT_MS = 5000;

export async function connect(location: Location): Promise<Connection> {
  if ('folder' in location) return (await import('./embedded.js')).connectEmbedded(location.folder);
  const timeouts = { connectionTimeoutMillis: TIMEOUT_MS, idleTimeoutMillis: 60_000 };
  const pool = createPool({ connectionString: location.url, ...timeouts });
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    throw explainConnectionError(error);
  }
  return { location, pool, close: () => pool.end() };
}

/**
 * Named statements save Postgres from planning each move anew, but fail behind a pooler in transaction mode, and a
 * host's URL seldom says that it is one. A pooler tells its client a made-up process id, so that is what is compared.
 */
export async function isBehindPooler({ location, pool }: Connection): Promise<boolean> {
  if ('folder' in location) return false;
  if (/[?&]pgbouncer=true\b/.test(location.url)) return true;
  return inTransaction(pool, async (client) => {
    const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    return !('processID' in client && client.processID === rows[0]?.pid);
  });
}

/**
 * Closes any connection that is held for too long. pg's own `query_timeout` would leave it in the pool, perhaps
 * inside an open transaction, where later moves would seem saved and never be committed.
 */
export function dropStalledConnections(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const drop = (): unknown => client.connection.stream.destroy();
    timers.set(client, setTimeout(drop, TIMEOUT_MS));
  });
  pool.on('release', (_error, client) => {
    clearTimeout(timers.get(client));
  });
}

const FAULT_REMEMBERED_MS = 60_000;
/** SQLSTATE classes that do not count: a lost connection, which the check below tests, and one request's bad data or race. */
const NO_LASTING_FAULT = /^(08|57|22|23|40)/;

/**
 * Tells whether moves can be saved, from how real statements have fared. It sends one of its own only when in doubt,
 * so that polling it lets an idle server sleep.
 */
export function watchHealth(pool: pg.Pool, db: PrismaClient<'error'>): () => Promise<boolean> {
  let lastFaultAt = -Infinity;
  let inDoubt = false;

  const noteError = ({ code = '' }: pg.DatabaseError): void => {
    if (!NO_LASTING_FAULT.test(code)) lastFaultAt = Date.now();
  };
  pool.on('acquire', ({ connection }) => connection.on('errorMessage', noteError));
  pool.on('release', (_error, { connection }) => connection.off('errorMessage', noteError));
  db.$on('error', () => (inDoubt = true));

  return async () => {
    if (Date.now() - lastFaultAt < FAULT_REMEMBERED_MS) return false;
    // A statement under way may be one that hangs.
    if (!inDoubt && pool.idleCount === pool.totalCount) return true;
    // A write, though of no row: a read would pass on a database that has turned read-only.
    inDoubt = await db.game.updateMany({ where: { id: '' }, data: { id: '' } }).then(
      () => false,
      () => true,
    );
    return !inDoubt;
  };
}
