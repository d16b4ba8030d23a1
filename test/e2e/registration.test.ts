import { expect } from 'chai';
import { LAUNCH } from '../support/discord/commands.js';
import { APPLICATION_ID } from '../support/discord/gateway.js';
import { Guild } from '../support/discord/people.js';
import { healthAt } from '../support/network.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

describe('registering the commands @slow', () => {
  const s = useStage();
  const names = (where) => s.discord.commandSets.get(where).map(({ name }) => name);
  const requests = (pattern) => s.discord.requests.filter(({ route }) => pattern.test(route));

  it('keeps an entry-point command as it is, also when it clears the global set', async () => {
    s.discord.commandSets.set('global', [LAUNCH]);
    const bot = await s.start();
    await bot.prints('está no ar');
    expect(bot.stdout).not.to.include('não conseguiu');
    expect(names('global')).to.include.members(['palavra', 'launch']);
    await bot.stop();

    await (await s.start({ env: { DISCORD_GUILD_ID: s.guild.id } })).prints('está no ar');
    expect(s.discord.commandSets.get('global')).to.deep.equal([LAUNCH]);
    expect(names(s.guild.id)).to.include('palavra').and.not.include('launch');
  });

  it('is neither up nor healthy until the bot is invited to the chosen server, and gives the link for that', async () => {
    const port = await freePort();
    const bot = await s.start({ env: { DISCORD_GUILD_ID: '7', HEALTH_PORT: String(port) } });
    await until(async () => requests(/guilds\/7\//).length >= 2 && (await healthAt(port)).gateway);
    expect(bot.stdout).to.include(`client_id=${APPLICATION_ID}`).and.not.include('no ar');
    expect(bot.stderr.match(/convide o bot para o servidor/g)).to.have.length(1);
    expect(await healthAt(port)).to.deep.equal({ status: 503, gateway: true, database: true, commands: false });

    const { admin } = new Guild(s.discord, '7');
    await bot.prints('está no ar');
    expect(await healthAt(port)).to.deep.equal({ status: 200, gateway: true, database: true });
    expect((await admin.type('/ajuda')).text).to.include('Verbete');
    expect(s.discord.gateway.logins).to.equal(1);
  });

  it('says why Discord refuses, obeys a long wait, and can be stopped meanwhile', async () => {
    s.discord.faults.push(
      { route: /^PUT/, status: 400, code: 30032 },
      { route: /^PUT/, status: 429, code: 30034, retryAfterSeconds: 7170 },
    );
    const bot = await s.start();
    await until(() => bot.stderr.includes('espera de 120 minutos'));
    expect(bot.stderr).to.include('Não consegui registrar os comandos: o Discord os recusou (código 30032)');
    expect(await bot.stop('SIGTERM')).to.equal(0);
    expect(bot.stdout).not.to.include('no ar');
    expect(requests(/^PUT/)).to.have.length(2);
  });

  it('is up though another server’s leftovers cannot be cleared', async () => {
    s.discord.faults.push({ route: new RegExp(`guilds/${s.guild.id}/commands`), status: 400 });
    const bot = await s.start();
    await until(() => bot.stderr.includes('Não consegui concluir'));
    expect(bot.stdout).to.include('está no ar').and.not.include('não conseguiu');
  });
});
