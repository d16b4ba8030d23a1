import { expect } from 'chai';
import { TABLES } from '../../src/store/database/tables.js';
import { atomically, openStore } from '../../src/store/store.js';
import { useStage } from '../support/stage.js';

const MOST_TRIES = 100;

/** Makes the writes of a move fail now and then, some as they run and some only at COMMIT, quoting the row. */
const SABOTAGE = `
  CREATE FUNCTION sabotage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF random() < 0.04 THEN RAISE '%', NEW USING ERRCODE = TG_ARGV[0]; END IF;
    RETURN NEW;
  END $$;
  ${TABLES.filter((table) => table !== 'Server')
    .map(
      (table) => `
      CREATE TRIGGER early BEFORE INSERT OR UPDATE ON "${table}" FOR EACH ROW EXECUTE FUNCTION sabotage('23505');
      CREATE CONSTRAINT TRIGGER late AFTER INSERT OR UPDATE ON "${table}" INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION sabotage('40001');`,
    )
    .join('')}`;

describe('failed statements', () => {
  const s = useStage();

  it('leave the next one working, inside a transaction or outside, and keep nothing of their own', async () => {
    const { db, pool, close } = await openStore(s.database);
    const add = (client, id) =>
      client.server.create({ data: { id } }).then(
        () => 'saved',
        ({ code }) => code,
      );
    const outcomes = [await add(db, 'a'), await add(db, 'a'), await add(db, 'a'), await add(db, 'b')];
    expect(outcomes).to.deep.equal(['saved', 'P2002', 'P2002', 'saved']);

    await atomically(db, async (tx) => {
      await add(tx, 'undone');
      await tx.server.create({ data: { id: 'a' } });
    }).catch(() => undefined);
    expect(await add(db, 'c')).to.equal('saved');

    const abandoned = await pool.connect();
    await abandoned.query(`BEGIN; INSERT INTO "Server" (id) VALUES ('abandoned')`);
    abandoned.release(true);
    expect(await add(db, 'd')).to.equal('saved');

    expect((await db.server.findMany()).map(({ id }) => id)).to.have.members(['a', 'b', 'c', 'd']);
    await close();
  });

  it('at random and under load cost only a retry, count no result twice, and are logged by SQLSTATE @slow', async () => {
    const first = await s.start();
    await s.guild.onlyWords('xpqzw');
    await first.stop('SIGTERM');
    const { pool, close } = await openStore(s.database);
    await pool.query(SABOTAGE).finally(close);
    const bot = await s.start();

    let retries = 0;
    async function insist(request) {
      for (let tries = 0; tries < MOST_TRIES; tries++, retries++) {
        const answer = await request();
        if (!answer.text.includes('Tente de novo')) return answer;
      }
      throw new Error('The bot never recovered');
    }
    async function play(member) {
      const board = await insist(() => member.type('/forca'));
      for (const letter of 'XPQZW') await insist(() => member.press(board, letter));
      expect(board.text).to.include('Palavra encontrada!');
    }

    const members = s.guild.members(20);
    await Promise.all(
      members.map(async (member) => {
        for (let game = 0; game < 2; game++) await play(member);
      }),
    );
    expect(retries).to.be.above(10);
    for (const member of members) expect((await member.type('/stats')).text).to.include('2 partidas, 100%');

    const failures = bot.stderr.split('\n').filter((line) => line.includes('Um comando falhou'));
    expect([...new Set(failures.map((line) => JSON.parse(line).err.sqlState))]).to.have.members(['23505', '40001']);
    expect(bot.stderr).not.to.match(/xpqzw/i);
  });
});
