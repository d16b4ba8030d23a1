import { expect } from 'chai';
import { TILE_SET } from '../../src/frontends/discord/tiles.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

describe('the bot’s own emoji @slow', () => {
  const s = useStage();
  const uploads = () => s.discord.requests.filter(({ route }) => /^POST .*emojis$/.test(route));

  it('hold up neither a game nor a shutdown while rate-limited, and are finished by the next start', async () => {
    s.discord.emojis.installTiles(TILE_SET.slice(20));
    const bot = await s.start();
    await until(() => uploads().length === 1);
    expect((await s.guild.member().type('/palavra')).text).to.include('Palavra');
    expect(await bot.stop('SIGTERM')).to.equal(0);

    s.discord.emojis.allowUploads();
    await s.start();
    await until(() => s.discord.emojis.byName.size === TILE_SET.length);
    expect(uploads()).to.have.length(1 + 20);
  });

  it('are given up with one line of advice when the application has no room', async () => {
    s.discord.emojis.allowUploads(2);
    const bot = await s.start();
    await until(() => bot.stderr.includes('abra espaço para 261 emojis'));
    expect((await s.guild.member().type('/palavra')).text).to.include('Palavra');
    await bot.stop('SIGTERM');
    expect(bot.stderr.match(/peças com letras/g)).to.have.length(1);
    expect(uploads()).to.have.length(3);
  });
});
