// Finds damage that Postgres does not notice by itself, such as a table's file that was cut short.
// It reads the catalogue, so it holds for the schema of any release.
import { basename } from 'node:path';
import type pg from 'pg';
import { errorCode, Failure } from '../../runtime/failure.js';
import { commandLine } from '../../runtime/package.js';
import { latestBackup } from './backup-folder.js';
import type { Location } from './pool.js';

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

export class Damage extends Failure {}

export function damaged(location: Location): Damage {
  if ('url' in location)
    return new Damage(
      `O banco de dados está danificado: restaure a última cópia em um banco novo, com ${commandLine('restore ARQUIVO')}`,
    );
  const latest = latestBackup(location.folder);
  const step =
    latest === undefined
      ? `Não há cópia de segurança nessa pasta. Se você guardou uma, restaure-a com:\n${commandLine('restore ARQUIVO')}\nPara recomeçar do zero, renomeie a pasta.`
      : `A cópia de segurança mais recente é ${basename(latest)}. Para restaurá-la, com o Verbete parado, digite:\n${commandLine(`restore "${latest}"`)}`;
  return new Damage(`O banco de dados em ${location.folder} está danificado. ${step}`);
}

/** Only on the embedded database: hosted servers' proxies use the same codes for other troubles. */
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

/** For each of a table's references, a query for its rows that meet `condition` and refer to nothing. */
export async function orphansIn(pool: pg.Pool, name: string, condition: string): Promise<string[]> {
  const { rows } = await pool.query<Key>(KEYS, [[name]]);
  return rows.flatMap(({ table, columns, parent, parentColumns }) => {
    if (parent === null) return [];
    // The OFFSET keeps it a look-up for each row, where a join would read the whole parent.
    return `SELECT FROM ${table} child WHERE ${condition} AND (${columns}) IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${parent} WHERE (${parentColumns ?? ''}) = (child.${columns.replaceAll(',', ', child.')}) OFFSET 0)`;
  });
}
