// Applies prisma/migrations as `prisma migrate deploy` would, without needing its native engine.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type pg from 'pg';
import { Failure } from '../../runtime/failure.js';
import { packageFile } from '../../runtime/package.js';

const PRISMA_LOCK = 72707369;

interface Applied {
  readonly name: string;
  readonly checksum: string;
}

export const MIGRATIONS: readonly string[] = readdirSync(packageFile('prisma/migrations'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();

/** A checkout on Windows may have other line endings, which are no change. */
const sqlOf = (name: string): string =>
  readFileSync(packageFile(`prisma/migrations/${name}/migration.sql`), 'utf8').replaceAll('\r\n', '\n');

const checksumOf = (sql: string): string => createHash('sha256').update(sql).digest('hex');

function isUnchanged({ name, checksum }: Applied): boolean {
  const sql = sqlOf(name);
  return [sql, sql.replaceAll('\n', '\r\n')].map(checksumOf).includes(checksum);
}

export async function appliedMigrations(client: pg.ClientBase): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  if (rows.some(({ name }) => !MIGRATIONS.includes(name))) {
    throw new Failure(
      'Este banco de dados é de outro programa ou de um Verbete mais novo: atualize o Verbete ou use outro banco.',
    );
  }
  return rows;
}

/** Applies those of `names` that are missing. Call it inside a transaction. */
export async function migrate(client: pg.ClientBase, names = MIGRATIONS): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_LOCK]);
  await client.query(`CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`);

  const applied = await appliedMigrations(client);
  const changed = applied.find((migration) => !isUnchanged(migration));
  if (changed) {
    throw new Failure(
      `A migração ${changed.name} não é igual à que foi aplicada a este banco: desfaça a alteração em prisma/migrations ou reinstale o Verbete.`,
    );
  }

  for (const name of names.filter((name) => !applied.some((migration) => migration.name === name))) {
    const sql = sqlOf(name);
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(sql), name],
    );
  }
}
