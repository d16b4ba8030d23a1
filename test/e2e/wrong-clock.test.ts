import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { Guild } from '../support/discord/people.js';
import { Site } from '../support/site.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';
import { useSite } from '../support/use-site.js';

const MINUTE = 60_000;

describe('a host whose clock is wrong @slow', () => {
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

describe('the page, on a host whose clock jumps @slow', () => {
  const s = useSite({ fakeClock: true });
  const YEAR = 365 * 24 * 60 * MINUTE;
  let teacher, ana, guest, test, board;

  beforeEach(async () => {
    await s.site.process.passTime(11 * MINUTE);
    const classroom = await s.site.newClass('6º A', 'limão');
    [teacher, ana, guest] = [classroom.teacher, await classroom.pupil('Ana'), await s.site.guest()];
    await guest.call('forca?numero=20&chute=paz');
    test = { desafio: (await teacher.call('desafio?jogo=forca&palavras=xpqwk')).screen.buttons[0].call.args.desafio };
    board = await ana.call('desafio?acao=jogar', test);
  });

  const result = async (caller) => (await caller.call('desafio?acao=resultado', test)).text;

  /** A short game that runs out shows that the sweep has been through everything else. */
  async function sweepHasRun() {
    const stream = await guest.listen();
    await guest.call('destaque?tempo=10');
    await s.site.process.passTime(15_000);
    await until(() => stream.pushes.some(({ screen }) => screen?.tone));
  }

  for (const across of ['while it runs', 'across a restart']) {
    it(`refuses moves a year ahead, ${across}, and has lost nothing once it is put right`, async () => {
      if (across === 'while it runs') await s.site.process.setClock(YEAR);
      else {
        await s.site.process.stop('SIGTERM');
        s.site = await Site.launch(s.port, {
          database: s.database,
          fakeClock: true,
          env: { CLOCK_OFFSET_MS: String(YEAR) },
        });
      }
      await sweepHasRun();
      expect((await ana.guess(board, 'x')).text).to.include('depois do fim do tempo');
      expect(await result(ana)).to.include('O prazo acabou');
      await ana.call('preferencias?acao=baixar');
      expect(ana.heard).not.to.include('XPQWK');

      await s.site.process.setClock(11 * MINUTE + 15_000);
      expect((await ana.guess(board, 'xpqwk')).text).to.include('Palavra encontrada!');
      expect(await result(teacher)).to.include('Termina');
      expect((await guest.call('stats?jogo=forca')).text).to.include('1 partida,');
    });
  }

  it('believes a new time that has held for ten minutes of running, added up across a restart', async () => {
    const twoDays = 2 * 24 * 60 * MINUTE;
    await s.site.process.setClock(twoDays);
    await result(ana);
    await s.site.process.passTime(6 * MINUTE);
    await s.site.process.stop('SIGTERM');
    const env = { CLOCK_OFFSET_MS: String(2 * twoDays) };
    s.site = await Site.launch(s.port, { database: s.database, fakeClock: true, env });
    await result(ana);
    await s.site.process.passTime(3 * MINUTE);
    expect(await result(ana)).not.to.include('XPQWK');
    await s.site.process.passTime(1 * MINUTE);
    expect(await result(ana)).to.include('Encerrado. Palavra: XPQWK');
  });

  it('opens nothing again, and cuts nothing short, when it goes back', async () => {
    await teacher.call('desafio?acao=encerrar&confirmar=sim', test);
    await s.site.process.setClock(-YEAR);
    const created = await teacher.call('desafio?jogo=forca&palavras=caule');
    expect((await ana.guess(board, 'xpqwk')).text).not.to.include('Palavra encontrada!');
    await s.site.process.setClock(11 * MINUTE);
    expect((await teacher.press(created, 'Resultado')).text).to.include('Termina');
  });
});
