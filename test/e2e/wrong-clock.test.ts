import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { Guild } from '../support/discord/people.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const MINUTE = 60_000;

describe('a host whose clock is wrong', () => {
  const s = useStage();
  const start = (offsetMs) => s.start({ fakeClock: true, env: { CLOCK_OFFSET_MS: String(offsetMs) } });
  const timesAsked = () => s.discord.requests.filter(({ route }) => route === 'GET /gateway').length;

  for (const [name, offsetMs] of [
    ['fast', 20 * MINUTE],
    ['slow', -20 * MINUTE],
  ]) {
    it(`keeps Discord’s time when ${name}, also straight after a restart`, async () => {
      const removed = new Guild(s.discord);
      let bot = await start(offsetMs);
      const short = await s.guild.member().type('/destaque', { tempo: 10 });
      const long = await s.guild.member().type('/destaque', { tempo: 300 });
      await s.guild.member().type('/forca', { numero: 20, chute: 'paz' });
      await bot.stop('SIGTERM');

      s.discord.gateway.leave(removed.id);
      s.discord.offsetMs = 15_000;
      bot = await start(offsetMs);
      await until(() => short.text.includes('O tempo acabou.'));
      await bot.stop('SIGTERM');
      expect(long.labels).to.include('Chutar');

      const { db, close } = await openStore(s.database);
      const ended = await db.game.findMany({ where: { endedAt: { not: null } } });
      const { removedAt } = await db.server.findUnique({ where: { id: removed.id } });
      await close();
      expect(ended).to.have.length(2);
      for (const moment of [removedAt, ...ended.map(({ endedAt }) => endedAt)])
        expect(moment.getTime()).to.be.closeTo(s.discord.now(), 3 * MINUTE);
    });
  }

  it('ends no game when the clock is set forward during it', async () => {
    const bot = await start(0);
    const board = await s.guild.member().type('/destaque', { tempo: 300 });
    for (const jumps of [1, 2]) {
      await bot.setClock(jumps * 20 * MINUTE);
      await until(() => timesAsked() >= jumps);
    }
    await bot.stop('SIGTERM');
    expect(board.labels).to.include('Chutar');
  });
});
