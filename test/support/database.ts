import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import type { Connection, Location } from '../../src/store/database/pool.js';

/** Set it to a server on which databases may be created, and the tests use that instead of the embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

// The benchmarks import this file, so it is type-checked, and mocha has no types of its own.
type Suite = (title: string, tests: () => void) => void;
declare const describe: Suite & { skip: Suite };

/** A `describe` whose tests need a Postgres server, and show as skipped without one. */
export const describeOnPostgres: Suite = (title, tests) => (POSTGRES_URL ? describe : describe.skip)(title, tests);

let scratch = process.env.TEST_SCRATCH;

/** Set up by the first process to ask, which cleans it up; mocha's workers inherit it. */
export function scratchRoot(): string {
  if (scratch) return scratch;
  const root = (scratch = process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'verbete-test-')));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  return root;
}

export const scratchFolder = () => mkdtempSync(join(scratchRoot(), 'dir-'));

/** A copy of one made earlier, since creating each takes seconds. */
async function copyOf(name: string, create: (location: Location) => Promise<Connection>): Promise<{ folder: string }> {
  const template = join(scratchRoot(), name);
  if (!existsSync(template)) {
    const draft = scratchFolder();
    await (await create({ folder: draft })).close();
    try {
      renameSync(draft, template);
    } catch (error) {
      // Another worker may have got there first.
      if (!existsSync(template)) throw error;
    }
  }
  const folder = scratchFolder();
  cpSync(template, folder, { recursive: true });
  return { folder };
}

/** With no tables. The store is imported late, since every test file loads this one. */
export const embeddedDatabase = () =>
  copyOf('empty', async (location) => (await import('../../src/store/database/connection.js')).connect(location));

/** With its tables, which take a quarter of a start to create. */
export const migratedEmbeddedDatabase = () =>
  copyOf('migrated', async (location) => (await import('../../src/store/store.js')).openStore(location));

export async function query(url: string, sql: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

export async function postgresDatabase(): Promise<{ url: string }> {
  const url = new URL(POSTGRES_URL ?? '');
  const name = `verbete_test_${randomBytes(6).toString('hex')}`;
  await query(url.href, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return { url: url.href };
}

export const emptyDatabase = (): Promise<Location> => (POSTGRES_URL ? postgresDatabase() : embeddedDatabase());

/** For a test that is not about a first start. */
export const readyDatabase = (): Promise<Location> => (POSTGRES_URL ? postgresDatabase() : migratedEmbeddedDatabase());

/** Each takes 40 MB, which would add up to gigabytes by the end of a run. */
export function discard(database: Location): void {
  if ('folder' in database) rmSync(database.folder, { recursive: true, force: true });
}
