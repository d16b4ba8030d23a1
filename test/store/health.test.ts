import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { readyDatabase } from '../support/database.js';

describe('the database’s health', () => {
  let store;
  let statements;
  beforeEach(async () => {
    store = await openStore(await readyDatabase());
    statements = 0;
    store.pool.on('acquire', () => statements++);
  });
  afterEach(() => store.close());

  it('is told without a statement while nothing has failed, so that polling lets a server sleep', async () => {
    for (let poll = 0; poll < 5; poll++) expect(await store.isHealthy()).to.equal(true);
    expect(statements).to.equal(0);
  });

  it('is probed once after an error that a request brought on itself', async () => {
    await store.db.$queryRaw`SELECT 1 / 0`.catch(() => undefined);
    statements = 0;
    for (let poll = 0; poll < 5; poll++) expect(await store.isHealthy()).to.equal(true);
    expect(statements).to.equal(1);
  });

  it('is bad while real statements fail, even where a probe would pass', async () => {
    await store.pool.query('ALTER TABLE "Preference" RENAME TO gone');
    await store.db.preference.count().catch(() => undefined);
    expect(await store.isHealthy()).to.equal(false);
  });
});
