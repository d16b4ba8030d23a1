import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { restore, TABLES } from '../../src/store/backup.js';
import { connect } from '../../src/store/connection.js';
import { Prisma } from '../../src/store/generated/client.js';
import { emptyDatabase, scratchFolder } from '../support/database.js';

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

  it('refuses a damaged, newer or missing file, and a database that is not empty, and changes nothing', async () => {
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

    expect(await attempt(GOOD)).to.match(/^\d+$/);
    expect(await attempt(GOOD)).to.include('não está vazio');
    expect((await connection.pool.query('SELECT FROM "Server"')).rowCount).to.equal(1);
  });
});
