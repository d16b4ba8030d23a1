import { randomBytes } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import { errorCode, Failure } from '../runtime/failure.js';
import { connect, dropStalledConnections, inTransaction, type Connection, type Location } from './connection.js';
import { Prisma, PrismaClient } from './generated/client.js';
import { migrate } from './migrations.js';

export type Db = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface Store extends Connection {
  readonly db: Db;
}

const MOST_PREPARED_STATEMENTS = 200;
// The pool is what bounds a wait. Prisma's own limits would fail moves that are only queued behind a burst.
const TRANSACTION_LIMIT_MS = 120_000;

/** Postgres parses and plans a named statement once for each connection. An empty name is a one-off. */
function statementNamer(): (query: { sql: string }) => string {
  const prefix = newId();
  const names = new Map<string, string>();
  return ({ sql }) => {
    if (!names.has(sql) && names.size < MOST_PREPARED_STATEMENTS) names.set(sql, `${prefix}${names.size}`);
    return names.get(sql) ?? '';
  };
}

export async function openStore(location: Location): Promise<Store> {
  const { pool, close } = await connect(location);
  try {
    await inTransaction(pool, migrate);
  } catch (error) {
    await close();
    if (error instanceof Failure) throw error;
    throw new Failure(
      `Não consegui criar as tabelas (${errorCode(error) ?? 'sem resposta'}): use um banco só do Verbete, com um usuário que possa criar tabelas nele.`,
    );
  }
  if ('url' in location) dropStalledConnections(pool);

  const db = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: statementNamer() }),
    transactionOptions: { maxWait: TRANSACTION_LIMIT_MS, timeout: TRANSACTION_LIMIT_MS },
  });
  return { db, pool, close: () => db.$disconnect().then(close) };
}

export function atomically<T>(db: Db, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(work);
}

export async function ping(db: Db): Promise<void> {
  await db.$queryRaw`SELECT 1`;
}

/** The embedded database has no autovacuum to do this. */
export async function vacuum({ pool }: Connection): Promise<void> {
  // A table at a time, since each holds up the whole process.
  for (const table of Object.values(Prisma.ModelName)) await pool.query(`VACUUM ANALYZE "${table}"`);
}

/** Unguessable, and short enough for a button. */
export function newId(): string {
  return randomBytes(9).toString('base64url');
}

/** Prisma's JSON type takes no interface, however plain. */
export function toJson(value: object): Prisma.InputJsonValue {
  return value;
}
