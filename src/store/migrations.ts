// Applies prisma/migrations as `prisma migrate deploy` would, without needing its native engine.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type pg from 'pg';
import { Failure } from '../runtime/failure.js';
import { packageFile } from '../runtime/package.js';

const PRISMA_LOCK = 72707369;

export const MIGRATIONS: readonly string[] = readdirSync(packageFile('prisma/migrations'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();

export async function appliedMigrations(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  if (rows.some(({ name }) => !MIGRATIONS.includes(name))) {
    throw new Failure(
      'Este banco de dados é de outro programa ou de um Verbete mais novo: atualize o Verbete ou use outro banco.',
    );
  }
  return rows.map(({ name }) => name);
}

/** Applies those of `names` that are missing. Call it inside a transaction. */
export async function migrate(client: pg.ClientBase, names = MIGRATIONS): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_LOCK]);
  await client.query(`CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`);

  const applied = await appliedMigrations(client);

  for (const name of names.filter((name) => !applied.includes(name))) {
    const sql = readFileSync(packageFile(`prisma/migrations/${name}/migration.sql`), 'utf8');
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
  }
}
