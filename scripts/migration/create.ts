// `npm run migration -- NAME` writes the migration that brings the database up to prisma/schema.prisma.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { missingSql } from './diff.js';

const name = process.argv[2];
if (!name) throw new Error('Usage: npm run migration -- NAME');

const scratch = mkdtempSync(join(tmpdir(), 'verbete-'));
const sql = await missingSql(readFileSync('prisma/schema.prisma', 'utf8'), scratch);
rmSync(scratch, { recursive: true });

if (sql === '') console.log('The migrations already match the schema.');
else {
  const folder = join('prisma', 'migrations', `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${folder}.`);
}
