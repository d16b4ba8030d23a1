import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { backUp, liveSnapshot, restore } from '../../src/store/database/backup.js';
import { connect } from '../../src/store/database/connection.js';
import { TABLES } from '../../src/store/database/tables.js';
import { Prisma } from '../../src/store/generated/client.js';
import { embeddedDatabase, emptyDatabase, scratchFolder } from '../support/database.js';

const GOOD = readFileSync(new URL('../fixtures/format-1.backup.gz', import.meta.url));

describe('restore', () => {
  let connection;
  before(async () => (connection = await connect(await emptyDatabase())));
  after(() => connection.close());

  function attempt(bytes) {
    const path = join(scratchFolder(), 'copia');
    if (bytes) writeFileSync(path, bytes);
    return restore(connection, path).then(String, (error) => error.message);
  }

  it('covers every table of the schema', () => {
    expect(TABLES).to.have.members(Object.values(Prisma.ModelName));
  });

  it('refuses a damaged, newer or missing file, and changes nothing', async () => {
    const text = gunzipSync(GOOD).toString();
    const flipped = Buffer.from(GOOD);
    flipped[GOOD.length - 6] ^= 1;
    const withoutLine = (index) => gzipSync(text.trim().split('\n').toSpliced(index, 1).join('\n'));
    for (const bytes of [
      GOOD.subarray(0, -20),
      flipped,
      Buffer.from('oi'),
      Buffer.alloc(0),
      withoutLine(-1),
      withoutLine(1),
      withoutLine(2),
    ]) {
      expect(await attempt(bytes)).to.include('danificado');
    }
    expect(await attempt(gzipSync(text.replace('"version":1', '"version":2')))).to.include('mais novo');
    expect(await attempt(undefined)).to.include('Não consegui ler');
    expect((await connection.pool.query(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).rowCount).to.equal(0);

    await attempt(GOOD);
    expect(await attempt(withoutLine(-1))).to.include('danificado');
    expect((await connection.pool.query('SELECT FROM "Server"')).rowCount).to.equal(1);
  });

  it('gives the first release’s offers of updates the category of their entry', async () => {
    await attempt(GOOD);
    const { rows } = await connection.pool.query('SELECT updates FROM "Batch"');
    const update = { word: 'FOGÃO', category: null, level: null, clue: 'Outra dica.', from: 'cozinha' };
    expect(rows).to.eql([{ updates: [update] }]);
  });
});

describe('a backup of the embedded database in use @slow', () => {
  it('holds the rows of one moment, whatever is written between its slices', async () => {
    const connection = await connect(await embeddedDatabase());
    const sql = (text) => connection.pool.query(text);
    const [still, live] = ['still', 'live'].map((name) => join(scratchFolder(), name));
    await restore(connection, fileURLToPath(new URL('../fixtures/format-2.school.backup.gz', import.meta.url)));
    await sql(`INSERT INTO "Seen" SELECT 'web', 'dono ' || n % 50, md5(n::text), 1 FROM generate_series(1, 20000) n`);
    await backUp(connection, still);

    let slices = 0;
    async function* disturbed() {
      for await (const part of liveSnapshot(connection)) {
        yield part;
        await sql(`
          UPDATE "Seen" SET pass = pass + 1 WHERE "ownerId" IN ('dono 0', 'dono ${++slices}');
          DELETE FROM "Seen" WHERE "ownerId" = 'dono ${50 - slices}';
          INSERT INTO "Seen" VALUES ('web', 'novo', '${slices}', 1);
          DELETE FROM "Game" WHERE id = (SELECT min(id) FROM "Game")`);
        await sql('BEGIN; DELETE FROM "Server"; ROLLBACK');
      }
    }
    await backUp(connection, live, { snapshot: disturbed });
    await connection.close();

    const rowsIn = (path) =>
      gunzipSync(readFileSync(path))
        .toString()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
        .flatMap(({ table, rows = [] }) => rows.map((row) => table + JSON.stringify(row)))
        .sort();
    expect(slices).to.be.above(15);
    expect(rowsIn(live)).to.have.length.above(20_000).and.deep.equal(rowsIn(still));
  });
});
