import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { missingSql } from '../../scripts/migration/diff.js';
import { MIGRATIONS } from '../../src/store/database/migrations.js';
import { openStore } from '../../src/store/store.js';
import { describeOnPostgres, embeddedDatabase, emptyDatabase, postgresDatabase, query } from '../support/database.js';

describe('the migrations', () => {
  it('match the schema, by a comparison that does see a difference', async () => {
    const schema = `${readFileSync('prisma/schema.prisma', 'utf8')}\nmodel Probe {\n  id Int @id\n}\n`;
    const sql = await missingSql(schema, (await embeddedDatabase()).folder);
    expect(sql.match(/^(CREATE|ALTER|DROP) .*/gm)).to.deep.equal(['CREATE TABLE "Probe" (']);
  });

  it('are refused once one differs from what was applied, unless only in its line endings', async () => {
    const database = await emptyDatabase();
    const sql = readFileSync(`prisma/migrations/${MIGRATIONS[0]}/migration.sql`, 'utf8');
    for (const applied of [sql.replaceAll('\n', '\r\n'), `${sql}DROP TABLE "Game";`]) {
      const { pool, close } = await openStore(database);
      const checksum = createHash('sha256').update(applied).digest('hex');
      await pool.query('UPDATE _prisma_migrations SET checksum = $1 WHERE migration_name = $2', [
        checksum,
        MIGRATIONS[0],
      ]);
      await close();
    }
    expect(await openStore(database).catch(({ message }) => message)).to.include(`${MIGRATIONS[0]} não é igual`);
  });

  describeOnPostgres('on a Postgres server', () => {
    it('are applied once by processes that start together, and a newer database is refused', async () => {
      const database = await postgresDatabase();
      await Promise.all(Array.from({ length: 8 }, () => openStore(database).then(({ close }) => close())));
      expect(await query(database.url, 'SELECT FROM _prisma_migrations')).to.have.length(MIGRATIONS.length);

      await query(
        database.url,
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999', now())`,
      );
      expect(await openStore(database).catch(({ message }) => message)).to.include('Verbete mais novo');
    });
  });
});
