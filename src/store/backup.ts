// The file's format is described in docs/operations.md.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import pg from 'pg';
import { errorCode, Failure } from '../runtime/failure.js';
import { inTransaction, type Connection, type Location } from './connection.js';
import { checkIntegrity, damaged, isDamage } from './integrity.js';
import { appliedMigrations, migrate, MIGRATIONS } from './migrations.js';

const FORMAT = 'verbete-backup';
const FORMAT_VERSION = 1;
const ROWS_A_LINE = 500;

/** Every table, each after those that it refers to. */
export const TABLES: readonly string[] = [
  'Server',
  'Entry',
  'Batch',
  'Import',
  'Challenge',
  'Match',
  'Entrant',
  'DailyWord',
  'Seen',
  'Member',
  'Game',
  'Miss',
  'Result',
  'Standing',
  'Preference',
  'SpentAttempt',
  'Classroom',
  'Pupil',
  'Pass',
  'TeacherKey',
];

/** An upload is kept for a day, and must not live on in a backup. Nor must a backup open the teacher's page. */
const NOT_BACKED_UP = ['Import', 'TeacherKey'];

interface Line {
  readonly format?: string;
  readonly version?: number;
  readonly migrations?: string[];
  readonly table?: string;
  readonly rows?: unknown[];
  readonly total?: number;
}

const toLine = (line: Line): string => `${JSON.stringify(line)}\n`;

async function* dump(client: pg.ClientBase, location: Location): AsyncGenerator<string> {
  await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY');
  // The database may be an older release's, and a backup must leave it as it is.
  const existing = await client.query<{ name: string }>(
    'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema',
  );
  const tables = TABLES.filter((table) => existing.rows.some(({ name }) => name === table));
  if (tables.length === 0) throw new Failure('Este banco ainda não tem dados do Verbete: confira DATABASE_URL.');
  await checkIntegrity(client, location, tables);
  const migrations = (await appliedMigrations(client)).map(({ name }) => name);
  yield toLine({ format: FORMAT, version: FORMAT_VERSION, migrations });
  let total = 0;
  for (const table of tables.filter((name) => !NOT_BACKED_UP.includes(name))) {
    await client.query(`DECLARE dump NO SCROLL CURSOR FOR SELECT to_json(item) AS item FROM "${table}" item`);
    for (;;) {
      const { rows } = await client.query<{ item: unknown }>(`FETCH ${ROWS_A_LINE} FROM dump`);
      if (rows.length === 0) break;
      total += rows.length;
      yield toLine({ table, rows: rows.map(({ item }) => item) });
    }
    await client.query('CLOSE dump');
  }
  yield toLine({ total });
}

/** Writes one snapshot of the whole database. The file gets its name only once it is on disk and reads back. */
export async function backUp({ location, pool }: Connection, path: string): Promise<void> {
  const unfinished = `${path}.tmp`;
  try {
    await inTransaction(pool, (client) =>
      pipeline(dump(client, location), createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true })),
    );
    if (!(await readsBack(unfinished)))
      throw new Failure(`A cópia gravada em ${path} saiu com defeito e foi descartada: confira o disco.`);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    if (error instanceof Failure) throw error;
    if (isDamage(location, error)) throw damaged(location);
    throw new Failure(
      `Não consegui gravar a cópia em ${path} (${errorCode(error) ?? 'banco sem resposta'}): confira a pasta, as permissões e o espaço em disco.`,
    );
  }
}

const damagedFile = (): Failure =>
  new Failure('O arquivo está danificado ou não é uma cópia do Verbete, e nada foi alterado: tente outra cópia.');

async function* readLines(path: string): AsyncGenerator<Line> {
  const text = createGunzip();
  const reading = pipeline(createReadStream(path), text);
  // Its error also reaches the loop below, and must not count as unhandled meanwhile.
  reading.catch(() => undefined);
  try {
    for await (const line of createInterface({ input: text })) yield { ...(JSON.parse(line) as Line) };
    await reading;
  } catch (error) {
    const unreadable = ['ENOENT', 'EACCES', 'EISDIR'].includes(errorCode(error) ?? '');
    throw unreadable
      ? new Failure(`Não consegui ler o arquivo ${path}: confira o caminho e as permissões.`)
      : damagedFile();
  } finally {
    text.destroy();
  }
}

async function readsBack(path: string): Promise<boolean> {
  let total: number | undefined;
  let rows = 0;
  try {
    for await (const line of readLines(path)) {
      rows += line.rows?.length ?? 0;
      total = line.total;
    }
  } catch {
    return false;
  }
  return total === rows;
}

/** Leaves an empty database with the tables as they were when the backup was made. */
async function rewind(client: pg.ClientBase, { format, version, migrations }: Line): Promise<void> {
  if (format !== FORMAT || !Array.isArray(migrations)) throw damagedFile();
  if (version !== FORMAT_VERSION || migrations.some((name) => !MIGRATIONS.includes(name))) {
    throw new Failure('Esta cópia foi feita por um Verbete mais novo: atualize o Verbete para restaurá-la.');
  }

  const tables = TABLES.map(pg.escapeIdentifier);
  await migrate(client);
  await client.query(`LOCK TABLE ${tables.join()}`);
  const { rows } = await client.query(`${tables.map((table) => `SELECT FROM ${table}`).join(' UNION ALL ')} LIMIT 1`);
  if (rows.length > 0) {
    throw new Failure(
      'O banco de dados não está vazio, e nada foi alterado: restaure em um banco novo (DATABASE_URL) ou em uma pasta nova (VERBETE_DATA_DIR).',
    );
  }
  await client.query(`DROP TABLE ${tables.join()}, _prisma_migrations`);
  await migrate(client, migrations);
}

async function insert(client: pg.ClientBase, table: string, rows: unknown[]): Promise<void> {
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

/** All or nothing. An older backup is loaded into the schema of its day, then migrated like any database. */
export function restore({ pool }: Connection, path: string): Promise<number> {
  return inTransaction(pool, async (client) => {
    let last: Line | undefined;
    let restored = 0;
    for await (const line of readLines(path)) {
      if (!last) await rewind(client, line);
      else if (line.table && line.rows) await insert(client, line.table, line.rows);
      restored += line.rows?.length ?? 0;
      last = line;
    }
    if (last?.total !== restored) throw damagedFile();
    await migrate(client);
    // Their link may have been replaced since, to keep somebody out.
    await client.query(`DELETE FROM "Pass" WHERE role = 'teacher'`);
    return restored;
  });
}
