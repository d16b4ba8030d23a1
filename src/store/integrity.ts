// Finds damage that Postgres does not notice by itself, such as a table's file cut short by a power cut.
// It reads the catalogue, so it holds for the schema of any release.
import { join } from 'node:path';
import type pg from 'pg';
import { errorCode, Failure } from '../runtime/failure.js';
import type { Location } from './connection.js';

/** Postgres's codes for corrupt data, and for a file that is missing or unreadable. */
const DAMAGE = /^(XX00[012]|58P01|58030)$/;

interface Key {
  readonly table: string;
  readonly columns: string;
  /** Null unless it is a foreign key. */
  readonly parent: string | null;
  readonly parentColumns: string | null;
}

const namesOf = (table: string, numbers: string): string =>
  `(SELECT string_agg(quote_ident(attname), ',' ORDER BY array_position(${numbers}, attnum))
    FROM pg_attribute WHERE attrelid = ${table} AND attnum = ANY (${numbers}))`;

const KEYS = `
  SELECT conrelid::regclass AS table, ${namesOf('conrelid', 'conkey')} AS columns,
    nullif(confrelid, 0)::regclass AS parent, ${namesOf('confrelid', 'confkey')} AS "parentColumns"
  FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
  WHERE contype IN ('p', 'f') AND connamespace = current_schema::regnamespace AND relname = ANY ($1)`;

export function damaged(location: Location): Failure {
  return new Failure(
    'url' in location
      ? 'O banco de dados está danificado: restaure a cópia mais recente em um banco novo, com "verbete restore ARQUIVO".'
      : `O banco de dados em ${join(location.folder, 'postgres')} está danificado: com o Verbete parado, renomeie essa pasta e recupere a cópia mais recente de ${join(location.folder, 'backups')} com "verbete restore ARQUIVO".`,
  );
}

/** Hosted servers' proxies use these same codes for troubles of their own. */
export function isDamage(location: Location, error: unknown): boolean {
  return 'folder' in location && DAMAGE.test(errorCode(error) ?? '');
}

async function count(client: pg.ClientBase, through: 'table' | 'index', rows: string): Promise<number> {
  const byIndex = through === 'index';
  await client.query(`SET LOCAL enable_seqscan = ${!byIndex}; SET LOCAL enable_indexscan = ${byIndex}`);
  const result = await client.query<{ count: string }>(`SELECT count(*) FROM (${rows}) counted`);
  return Number(result.rows[0]?.count);
}

async function holds(client: pg.ClientBase, { table, columns, parent, parentColumns }: Key): Promise<boolean> {
  if (parent === null) {
    const indexed = await count(client, 'index', `SELECT DISTINCT ${columns} FROM ${table} ORDER BY ${columns}`);
    return indexed === (await count(client, 'table', `SELECT FROM ${table}`));
  }
  const orphans = `SELECT ${columns} FROM ${table} WHERE (${columns}) IS NOT NULL
    EXCEPT SELECT ${parentColumns ?? ''} FROM ${parent}`;
  return (await count(client, 'table', orphans)) === 0;
}

/**
 * Fails unless each table has just the rows that its primary key lists, and every reference finds its row.
 * Call it inside a transaction that sees one snapshot.
 */
export async function checkIntegrity(
  client: pg.ClientBase,
  location: Location,
  tables: readonly string[],
): Promise<void> {
  for (const key of (await client.query<Key>(KEYS, [tables])).rows) {
    if (!(await holds(client, key))) throw damaged(location);
  }
}
