// Backs up and restores a database. backup-file.ts has the format of the file.
import pg from 'pg';
import { errorCode, Failure } from '../../runtime/failure.js';
import { damagedFile, DISCORD_SERVER, readBackup, type Row, type Snapshot, writeBackup } from './backup-file.js';
import { checkIntegrity, damaged, isDamage, orphansIn } from './integrity.js';
import { appliedMigrations, migrate, MIGRATIONS } from './migrations.js';
import { type Connection, inTransaction } from './pool.js';
import { BACKED_UP, TABLES } from './tables.js';

const ROWS_A_LINE = 500;

/** The database may be empty, or an older release's, so it may lack some of the tables. */
async function existingTables(database: pg.Pool | pg.ClientBase): Promise<string[]> {
  const { rows } = await database.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema',
  );
  return TABLES.filter((table) => rows.some(({ name }) => name === table));
}

/** Reads in one transaction, which blocks the embedded database: while games are played, use `liveSnapshot`. */
async function* wholeSnapshot({ pool, location }: Connection): Snapshot {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const tables = await existingTables(client);
    if (tables.length === 0) throw new Failure('Este banco ainda não tem dados do Verbete: confira DATABASE_URL.');
    await checkIntegrity(client, location, tables);
    yield { migrations: (await appliedMigrations(client)).map(({ name }) => name) };

    for (const table of tables.filter((name) => BACKED_UP.includes(name))) {
      await client.query(`DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(item)::text AS item FROM "${table}" item`);
      for (;;) {
        const { rows } = await client.query<{ item: string }>(`FETCH ${ROWS_A_LINE} FROM dump`);
        if (rows.length === 0) break;
        yield { table, rows: rows.map(({ item }) => item) };
      }
      await client.query('CLOSE dump');
    }
  } finally {
    await client.query('ROLLBACK').catch(() => undefined);
    client.release();
  }
}

export async function backUp(
  connection: Connection,
  path: string,
  { snapshot = wholeSnapshot, signal }: { snapshot?: (connection: Connection) => Snapshot; signal?: AbortSignal } = {},
): Promise<void> {
  try {
    await writeBackup(path, snapshot(connection), signal);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (isDamage(connection.location, error)) throw damaged(connection.location);
    throw new Failure(
      `Não consegui gravar a cópia em ${path} (${errorCode(error) ?? 'banco sem resposta'}): confira a pasta, as permissões e o espaço em disco.`,
    );
  }
}

export async function hasData({ pool }: Connection): Promise<boolean> {
  const tables = (await existingTables(pool)).filter((table) => BACKED_UP.includes(table));
  const anyRow = `${tables.map((table) => `SELECT FROM "${table}"`).join(' UNION ALL ')} LIMIT 1`;
  return tables.length > 0 && (await pool.query(anyRow)).rows.length > 0;
}

export async function hasDiscordServers({ pool }: Connection): Promise<boolean> {
  return (await pool.query('SELECT FROM "Server" WHERE id ~ $1 LIMIT 1', [DISCORD_SERVER.source])).rows.length > 0;
}

async function insert(client: pg.ClientBase, table: string, rows: readonly Row[]): Promise<void> {
  const name = pg.escapeIdentifier(table);
  try {
    await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
      JSON.stringify(rows),
    ]);
  } catch (error) {
    // Postgres's classes for bad data, a broken constraint and an unknown table.
    throw /^(22|23|42)/.test(errorCode(error) ?? '') ? damagedFile() : error;
  }
}

async function rowsIn(client: pg.ClientBase, source: string): Promise<Row[]> {
  const { rows } = await client.query<{ item: Row }>(
    `SELECT to_json(item) AS item FROM (SELECT * FROM ${source}) item`,
  );
  return rows.map(({ item }) => item);
}

/** Replaces all the data, or none. An older backup is loaded into the schema of its day, then migrated. */
export function restore({ pool }: Connection, path: string): Promise<void> {
  return inTransaction(pool, async (client) => {
    await migrate(client);
    const key = await rowsIn(client, '"TeacherKey"');
    const sessions = await rowsIn(client, `"Pass" WHERE role = 'teacher'`);

    await client.query(`DROP TABLE ${TABLES.map(pg.escapeIdentifier).join()}, _prisma_migrations`);
    for await (const part of readBackup(path))
      await ('table' in part ? insert(client, part.table, part.rows) : migrate(client, part.migrations));
    await migrate(client);

    // The teacher keeps the link and sessions of today. Those of the backup may since have been revoked.
    await client.query(`DELETE FROM "Pass" WHERE role = 'teacher'`);
    for (const { serverId } of sessions)
      await client.query('INSERT INTO "Server" (id) VALUES ($1) ON CONFLICT DO NOTHING', [serverId]);
    await insert(client, 'TeacherKey', key);
    await insert(client, 'Pass', sessions);
  });
}

// Reads the embedded database as it was at one moment, while games go on.
//
// It has one session, so a long transaction would hold every move up. Instead the tables are read a few pages at a
// time. Postgres never changes a row in place: each version has its own address (ctid) and the number of the
// transaction that wrote it (xmin). So newer versions are skipped, and a trigger saves the rows that they replace.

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

/** Only one snapshot can be under way at a time. */
export async function* liveSnapshot(connection: Connection): Snapshot {
  const moment = await inTransaction(connection.pool, keepReplacedRows);
  try {
    yield { migrations: MIGRATIONS };
    for (const table of BACKED_UP) yield* rowsOf(connection, table, moment);
  } finally {
    await connection.pool.query(DROP_SNAPSHOT);
  }
}
