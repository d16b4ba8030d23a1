import pLimit from 'p-limit';
import pg from 'pg';
import { errorCode, Failure } from '../../runtime/failure.js';
import { damagedFile, DISCORD_SERVER, readBackup, type Row, type Snapshot, writeBackup } from './backup-file.js';
import { checkIntegrity, damaged, isDamage } from './integrity.js';
import { appliedMigrations, migrate } from './migrations.js';
import { type Connection, inTransaction } from './pool.js';
import { BACKED_UP, TABLES } from './tables.js';

const ROWS_A_LINE = 500;

/** A running program passes its backups and restores through this, so that they never overlap. */
export const oneBackupAtATime = pLimit(1);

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
