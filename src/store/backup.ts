import pLimit from 'p-limit';
import type pg from 'pg';
import { errorCode, Failure } from '../runtime/failure.js';
import { type Snapshot, writeBackup } from './backup-file.js';
import type { Connection } from './connection.js';
import { checkIntegrity, damaged, isDamage } from './integrity.js';
import { appliedMigrations } from './migrations.js';
import { BACKED_UP, TABLES } from './tables.js';

const ROWS_A_LINE = 500;

/** For the backups and restores of a running program. */
export const oneBackupAtATime = pLimit(1);

/** Those of ours that it has: it may be empty, or an older release's. */
export async function existingTables(database: pg.Pool | pg.ClientBase): Promise<string[]> {
  const { rows } = await database.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema',
  );
  return TABLES.filter((table) => rows.some(({ name }) => name === table));
}

/** In one transaction, which on the embedded database holds everything else up. It changes nothing. */
export async function* wholeSnapshot({ pool, location }: Connection): Snapshot {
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
