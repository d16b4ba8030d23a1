// Reads the embedded database as it was at one moment, while games go on.
//
// It has one session, so a long transaction would hold every move up. Instead the tables are read a few pages at a
// time. Postgres never changes a row in place: each version has its own address (ctid) and the number of the
// transaction that wrote it (xmin). So newer versions are skipped, and a trigger saves the rows that they replace.
import type pg from 'pg';
import type { Snapshot } from './backup-file.js';
import { damaged, orphansIn } from './integrity.js';
import { MIGRATIONS } from './migrations.js';
import { type Connection, inTransaction } from './pool.js';
import { BACKED_UP } from './tables.js';

const PAGES_A_SLICE = 32;
const IN_SLICE = 'BETWEEN $1::tid AND $2::tid';

/** Also run at start-up, in case the process died during a backup. */
export const DROP_SNAPSHOT = 'DROP SCHEMA IF EXISTS snapshot CASCADE';

const isOlder = (row: string, moment: string): string => `age(${row}.xmin) > age('${moment}'::xid)`;

/** Returns the number of its own transaction, which is the snapshot's moment. */
async function keepReplacedRows(client: pg.ClientBase): Promise<string> {
  const moment = (await client.query<{ id: string }>('SELECT pg_current_xact_id()::xid AS id')).rows[0]?.id ?? '';
  const triggers = BACKED_UP.map(
    (table) => `CREATE TRIGGER snapshot AFTER UPDATE OR DELETE ON "${table}" FOR EACH ROW
      WHEN (${isOlder('OLD', moment)}) EXECUTE FUNCTION snapshot.keep()`,
  );
  await client.query(`${DROP_SNAPSHOT}; CREATE SCHEMA snapshot;
    CREATE TABLE snapshot.replaced (source name, address tid, item text, PRIMARY KEY (source, address));
    CREATE FUNCTION snapshot.keep() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN INSERT INTO snapshot.replaced VALUES (TG_TABLE_NAME, OLD.ctid, to_json(OLD)); RETURN NULL; END';
    ${triggers.join(';')}`);
  return moment;
}

async function* rowsOf({ pool, location }: Connection, table: string, moment: string): Snapshot {
  const size = await pool.query<{ pages: number }>(`SELECT (pg_relation_size('"${table}"') / 8192)::int AS pages`);
  const orphans = await orphansIn(pool, table, `ctid ${IN_SLICE}`);
  const slice = `
    SELECT to_json(item)::text AS item FROM "${table}" item WHERE ctid ${IN_SLICE} AND ${isOlder('item', moment)}
    UNION ALL SELECT item FROM snapshot.replaced WHERE source = '${table}' AND address ${IN_SLICE}`;
  for (let page = 0; page < (size.rows[0]?.pages ?? 0); page += PAGES_A_SLICE) {
    const range = [`(${page},0)`, `(${page + PAGES_A_SLICE},0)`];
    // A backup with a broken reference could not be restored, and must not replace one that can.
    for (const query of orphans) if ((await pool.query(query, range)).rowCount) throw damaged(location);
    const { rows } = await pool.query<{ item: string }>(slice, range);
    if (rows.length > 0) yield { table, rows: rows.map(({ item }) => item) };
  }
}

/** A snapshot itself commits twice: once to begin, and once to end. */
export const WRITES_OF_A_SNAPSHOT = 2;

/** Only one can be under way. */
export async function* liveSnapshot(connection: Connection): Snapshot {
  const moment = await inTransaction(connection.pool, keepReplacedRows);
  try {
    yield { migrations: MIGRATIONS };
    for (const table of BACKED_UP) yield* rowsOf(connection, table, moment);
  } finally {
    await connection.pool.query(DROP_SNAPSHOT);
  }
}
