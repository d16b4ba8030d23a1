import { randomBytes } from 'node:crypto';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { PrismaPg } from '@prisma/adapter-pg';
import DataLoader from 'dataloader';
import pLimit from 'p-limit';
import { errorCode, Failure } from '../runtime/failure.js';
import type { Scope } from '../screen/app.js';
import { connect, dropStalledConnections, isBehindPooler, watchHealth } from './database/connection.js';
import { checkIntegrity, damaged, isDamage } from './database/integrity.js';
import { migrate } from './database/migrations.js';
import { type Connection, inTransaction, type Location } from './database/pool.js';
import { TABLES } from './database/tables.js';
import { Prisma, PrismaClient } from './generated/client.js';

export type Db = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface Store extends Connection {
  readonly db: Db;
  readonly isHealthy: () => Promise<boolean>;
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

async function prepareTables({ location, pool }: Connection): Promise<void> {
  try {
    // Playing on would write over the damage, and could show one player another's game.
    if ('folder' in location) await inTransaction(pool, (client) => checkIntegrity(client, location, TABLES));
    await inTransaction(pool, migrate);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (isDamage(location, error)) throw damaged(location);
    throw new Failure(
      `Não consegui criar as tabelas (${errorCode(error) ?? 'sem resposta'}): use um banco só do Verbete, com um usuário que possa criar tabelas nele.`,
    );
  }
}

export async function openStore(location: Location): Promise<Store> {
  const connection = await connect(location);
  const { pool, close } = connection;
  try {
    await prepareTables(connection);
    if ('url' in location) dropStalledConnections(pool);
    // A pooler may send each statement to another connection, which has not heard its name.
    const statementNameGenerator = (await isBehindPooler(connection)) ? undefined : statementNamer();
    const db = new PrismaClient({
      adapter: new PrismaPg(pool, { statementNameGenerator }),
      transactionOptions: { maxWait: TRANSACTION_LIMIT_MS, timeout: TRANSACTION_LIMIT_MS },
      log: [{ level: 'error', emit: 'event' }],
    });
    return { location, pool, db, isHealthy: watchHealth(pool, db), close: () => db.$disconnect().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}

export function atomically<T>(db: Db, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(work);
}

/** Unguessable, and short enough for a button. */
export function newId(): string {
  return randomBytes(9).toString('base64url');
}

/** Prisma's JSON type takes no interface, however plain. */
export function toJson(value: object): Prisma.InputJsonValue {
  return value;
}

/** Keeps one statement short, since on the embedded database everything else waits for it. */
const LARGEST_BATCH = 100;

/**
 * Lets the calls made in one turn of the event loop share a statement, and so a round trip and a commit. A call that
 * comes alone waits for nothing; a crowd's cost little more than one.
 */
export function batched<Question, Answer>(
  answerAll: (db: Db, questions: readonly Question[]) => Promise<Answer[]>,
): (db: Db, question: Question) => Promise<Answer> {
  const loaders = new WeakMap<Db, DataLoader<Question, Answer>>();
  const options = { cache: false, maxBatchSize: LARGEST_BATCH, batchScheduleFn: setImmediate };
  return (db, question) => {
    const loader =
      loaders.get(db) ?? new DataLoader<Question, Answer>((questions) => answerAll(db, questions), options);
    loaders.set(db, loader);
    return loader.load(question);
  };
}

/**
 * A query that the calls of one turn of the event loop share, each getting its own rows. `fields` declares the
 * question's fields, as the query may use them. The same question asked twice is answered once.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It types the returned function.
export function batchedRows<Question extends object, Row>(
  fields: string,
  query: string,
): (db: Db, question: Question) => Promise<Row[]> {
  const sql = `SELECT json_agg(ARRAY(SELECT to_json(found) FROM (${query}) found) ORDER BY turn)::text AS answers
    FROM json_array_elements($1::json) WITH ORDINALITY given(question, turn), json_to_record(question) asked(${fields})`;
  return batched(async (db, questions: readonly Question[]) => {
    const texts = questions.map((question) => JSON.stringify(question));
    const distinct = [...new Set(texts)];
    const [{ answers }] = await db.$queryRawUnsafe<[{ answers: string }]>(sql, `[${distinct.join()}]`);
    const rows = JSON.parse(answers) as Row[][];
    return texts.map((text) => rows[distinct.indexOf(text)] ?? []);
  });
}

/** A condition on a column of server ids. A server is on shard `(id >> 22) % count`, and direct messages on shard 0. */
export function within(scope: Scope, column: 'id' | 'serverId'): Prisma.Sql {
  const id = Prisma.raw(`"${column}"`);
  if ('serverId' in scope) return Prisma.sql`${id} = ${scope.serverId}`;
  if ('prefix' in scope) return Prisma.sql`starts_with(${id}, ${scope.prefix})`;
  return Prisma.sql`
    CASE WHEN ${id} ~ '^[0-9]+$' THEN (${id}::bigint >> 22) % ${scope.shardCount}::int WHEN ${id} LIKE 'dm:%' THEN 0 END
      = ANY(${scope.shards}::int[])`;
}

/** About as many rows as one statement can read without a player noticing: the embedded database runs one at a time. */
export const SLICE = 500;

/** Slices of many files at once would add up to one long pause for everybody else. */
const inTurn = pLimit(1);

/** Reads a long list a slice at a time, until one comes short, letting moves go between them. */
export async function inSlices<Item>(
  size: number,
  load: (skip: number, take: number) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const slice = await inTurn(async () => {
      await yieldToEventLoop();
      return load(items.length, size);
    });
    items.push(...slice);
    if (slice.length < size) return items;
  }
}
