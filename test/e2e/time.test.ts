import { expect } from 'chai';
import { TABLES } from '../../src/store/database/tables.js';
import { openStore } from '../../src/store/store.js';
import { Guild } from '../support/discord/people.js';
import { travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const DAY = 86_400_000;

describe('what the bot does by itself', () => {
  const s = useStage();
  const start = () => s.start({ fakeClock: true });
  const skip = (ms, ...bots) => travel(s.discord, s.discord.now() + ms, ...bots);

  it('reveals a race’s letters, and ends timed and idle games, also across a restart', async () => {
    let bot = await start();
    await s.guild.onlyWords('abacaxi');
    const ana = s.guild.member();
    const solo = await ana.type('/destaque', { tempo: 100 });
    const race = await s.guild.admin.type('/destaque', { modo: 'canal' });
    const hangman = await s.guild.admin.type('/forca', { modo: 'canal' });
    const lettersShown = () => new Set(/Palavra: (.*)/.exec(race.text)[1].match(/[A-Z]/g)).size;

    await skip(16_000, bot);
    await until(() => lettersShown() === 2);
    await skip(30_000, bot);
    await until(() => lettersShown() === 4);

    await bot.stop();
    await skip(60_000);
    bot = await start();
    await until(
      () => solo.text.includes('O tempo acabou.') && race.text.includes('O tempo acabou. A palavra era ABACAXI.'),
    );
    expect((await ana.type('/stats')).text).to.include('Não acertou: 100%');
    expect((await s.guild.admin.type('/stats')).text).to.include('ainda não terminou');

    await skip(14 * 60_000 - 100_000, bot);
    await until(() => hangman.text.includes('expirou'));
  });

  it('retries a day’s post that failed for a moment, and stops where it may not post, saying why', async () => {
    await travel(s.discord, '2041-03-04T15:00:00Z');
    const bot = await start();
    const locked = new Guild(s.discord);
    for (const guild of [s.guild, locked]) {
      await guild.onlyWords('carro');
      await guild.admin.type('/servidor', { canal: guild.channelId });
      await guild.admin.type('/palavra', { modo: 'diaria', chute: 'carro' });
      await until(() => guild.posts[0]);
    }
    const posting = ({ channelId }) => new RegExp(`POST /channels/${channelId}/`);
    const attempts = (guild) => s.discord.requests.filter(({ route }) => posting(guild).test(route)).length - 1;
    s.discord.faults.push({ route: posting(locked), status: 403, code: 50013 });
    // discord.js itself tries four times. The first lands, so only the nonce keeps the rest from repeating it.
    s.discord.faults.push(
      ...[true, false, false, false].map((landed) => ({ route: posting(s.guild), status: 500, landed })),
    );

    await travel(s.discord, '2041-03-05T11:00:00Z', bot);
    await until(
      async () =>
        (await locked.admin.type('/servidor')).text.includes('não tenho permissão') || (await skip(1000, bot)),
    );
    await until(() => attempts(s.guild) >= 4);
    await skip(61_000, bot);
    await until(() => attempts(s.guild) === 5);
    expect(s.guild.posts).to.have.length(2);
    expect(attempts(locked)).to.equal(1);
  });

  it('deletes a server’s data 30 days after its removal, but not after an outage or a return @slow', async () => {
    const guilds = Array.from({ length: 5 }, () => new Guild(s.discord));
    const [removed, removedOffline, outage, returned, commandsOnly] = guilds;
    s.discord.gateway.guilds.delete(commandsOnly.id);
    let bot = await start();
    for (const guild of guilds) {
      await guild.onlyWords('carro');
      await guild.admin.type('/palavra', { modo: 'diaria', chute: 'carro' });
    }
    s.discord.gateway.leave(removed.id);
    s.discord.gateway.leave(returned.id);
    s.discord.gateway.leave(outage.id, { outage: true });
    await s.guild.admin.in().type('/stats');
    await bot.stop('SIGTERM');

    async function serversWithData() {
      const { db, close } = await openStore(s.database);
      const rows = await db.$queryRawUnsafe(
        TABLES.map((table) => `SELECT item::text FROM "${table}" item`).join(' UNION ALL '),
      );
      await close();
      return guilds.map(({ id }) => rows.some(({ item }) => item.includes(id)));
    }

    s.discord.gateway.leave(removedOffline.id);
    await skip(29 * DAY);
    bot = await start();
    s.discord.gateway.join(returned.id, returned.channelId);
    await s.guild.admin.in().type('/stats');
    await bot.stop('SIGTERM');
    await skip(1.1 * DAY);
    await (await start()).stop('SIGTERM');
    expect(await serversWithData()).to.deep.equal([false, true, true, true, true]);

    await skip(29 * DAY);
    await (await start()).stop('SIGTERM');
    expect(await serversWithData()).to.deep.equal([false, false, true, true, true]);
  });
});
