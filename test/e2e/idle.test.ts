import { expect } from 'chai';
import { countStatements } from '../../bench/statements.js';
import { describeOnPostgres, query } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

describeOnPostgres('an idle bot', () => {
  const s = useStage();
  beforeEach(() => travel(s.discord, '2041-03-04T15:00:00Z'));

  /** The first sweep after a jump asks Discord for the time, which also shows that the one before it is over. */
  async function sweepAfter(bot, ...jumps) {
    const asked = () => s.discord.requests.filter(({ route }) => route === 'GET /gateway').length;
    for (const ms of jumps) {
      const before = asked();
      await travel(s.discord, s.discord.now() + ms, bot);
      // Another request, as for the tiles, may learn the time first. It then takes one more jump to make the sweep ask.
      let jumpedAt = performance.now();
      await until(async () => {
        if (asked() > before) return true;
        if (performance.now() - jumpedAt < 3000) return false;
        await travel(s.discord, s.discord.now() + 2000, bot);
        jumpedAt = performance.now();
      });
    }
  }
  const fallAsleep = (bot) => sweepAfter(bot, MINUTE, MINUTE, MINUTE);

  it('asks the database nothing for hours, and wakes for a new time-out and for the day’s post', async () => {
    const relay = await countStatements(s.database.url);
    const bot = await s.start({ database: relay, fakeClock: true });
    await s.guild.onlyWords('carro');
    await s.guild.admin.type('/servidor', { canal: s.guild.channelId });
    await s.guild.admin.type('/palavra', { modo: 'diaria', chute: 'carro' });
    await until(async () => s.guild.posts[0]?.text.includes('Prof') || (await sweepAfter(bot, MINUTE)));
    await sweepAfter(bot, MINUTE, MINUTE);
    await fallAsleep(bot);
    const before = relay.count();
    await sweepAfter(bot, 2 * HOUR, 10 * HOUR, MINUTE);
    expect(relay.count()).to.equal(before);

    const race = await s.guild.admin.type('/destaque', { tempo: 300 });
    await fallAsleep(bot);
    await sweepAfter(bot, 3 * MINUTE);
    await until(() => race.text.includes('O tempo acabou.'));
    await fallAsleep(bot);
    await travel(s.discord, '2041-03-05T11:00:00Z', bot);
    expect((await until(() => s.guild.posts[1])).text).to.include('CARRO');
  });

  it('sleeps through what is due on another shard, and leaves it alone', async () => {
    const relay = await countStatements(s.database.url);
    const start = (shard) =>
      s.start({ database: relay, fakeClock: true, env: { SHARD_COUNT: '2', SHARDS: `[${shard}]` } });
    const { admin } = new Guild(s.discord, String(BigInt(10 ** 11) << 22n));
    const first = await start(0);
    const boards = [await admin.type('/destaque', { tempo: 300 }), await admin.in().type('/destaque', { tempo: 300 })];
    await first.stop();

    const other = await start(1);
    await fallAsleep(other);
    const before = relay.count();
    await sweepAfter(other, 3 * MINUTE, MINUTE);
    expect(relay.count()).to.equal(before);

    await start(0);
    await until(() => boards.every(({ text }) => text.includes('O tempo acabou.')));
  });

  it('closes a game that the process it replaces saved after it had started', async () => {
    const old = await s.start({ fakeClock: true });
    const board = await s.guild.admin.type('/destaque', { tempo: 10 });
    await old.stop();
    // Out of sight until the replacement has had its first look.
    await query(s.database.url, 'UPDATE "Game" SET "dueAt" = NULL');
    const replacement = await s.start({ fakeClock: true });
    await sweepAfter(replacement, 2000, 2000);
    await query(s.database.url, 'UPDATE "Game" SET "dueAt" = deadline');
    await sweepAfter(replacement, 10_000);
    await until(() => board.text.includes('O tempo acabou.'));
  });
});
