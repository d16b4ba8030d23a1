import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { embeddedDatabase, scratchFolder } from '../support/database.js';
import { APPLICATION_ID, TOKEN } from '../support/discord/gateway.js';
import { run, Verbete } from '../support/executable.js';
import { healthAt } from '../support/network.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

function expectOneSentence({ code, stderr }, about) {
  expect(code).to.equal(1);
  expect(stderr.trim().split('\n')).to.have.length(1);
  expect(stderr).to.include(about).and.not.include('segredo');
}

describe('the bot’s life', () => {
  const s = useStage();

  it('starts from a .env file, and serves a dictionary, a game and its statistics across a kill -9', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), `DISCORD_TOKEN=${TOKEN}\r\nDISCORD_API_URL=${s.discord.url}\r\nSHARDS=\r\n`);
    const bot = await new Verbete([], { cwd, database: s.database }).prints(`client_id=${APPLICATION_ID}`);
    const ana = s.guild.member();
    await s.guild.admin.type('/dicionario add', { palavra: 'xpqzw', dica: 'Só nossa.' });
    const board = await ana.type('/palavra', { categoria: 'servidor', chute: 'aulas' });
    await bot.stop();

    await s.start({ env: { DISCORD_GUILD_ID: s.guild.id } });
    expect(s.discord.requests.map(({ route }) => route)).to.include(
      `PUT /applications/${APPLICATION_ID}/guilds/${s.guild.id}/commands`,
    );
    expect((await ana.guess(board, 'xpqzw')).text)
      .to.include('AULAS')
      .and.include('XPQZW: Só nossa.');
    expect((await ana.type('/stats')).text).to.include('Tentativas 2: 100%');
    await s.guild.admin.type('/dicionario importar', { arquivo: { bytes: Buffer.from('xis\n') } });
    expect((await ana.type('/significado', { palavra: 'xis' })).text).to.include('XIS');
  });

  it('explains a wrong token, an unreachable database and a malformed setting in one sentence', async () => {
    const { discord, database } = s;
    expectOneSentence(await run([], { discord, database, env: { DISCORD_TOKEN: 'segredo' } }), 'recusou o token');
    const url = `postgresql://ana:segredo@127.0.0.1:${await freePort()}/verbete`;
    expectOneSentence(await run([], { discord, database: { url } }), 'conectar ao Postgres');
    expectOneSentence(await run([], { discord, env: { HEALTH_PORT: 'segredo' } }), 'HEALTH_PORT');
    expectOneSentence(await run(['bot']), 'DISCORD_TOKEN');
    expectOneSentence(await run(['--nada']), '--help');
  });

  it('refuses a second process on the same embedded folder', async () => {
    const database = await embeddedDatabase();
    await new Verbete(['terminal'], { database }).prints('Visitante >');
    expectOneSentence(await run(['terminal'], { database }), 'Outro Verbete já está usando');
  });

  it('reports its health, resumes a dropped gateway, and ends on a final close code', async () => {
    const port = await freePort();
    const bot = await s.start({ env: { HEALTH_PORT: String(port) } });
    await until(async () => (await healthAt(port)).gateway);
    expect(await healthAt(port)).to.deep.equal({ status: 200, gateway: true, database: true });

    s.discord.gateway.disconnect();
    await until(async () => (await healthAt(port)).status === 503);
    await until(async () => (await healthAt(port)).status === 200);
    expect(s.discord.gateway.resumes).to.equal(1);
    expect((await s.guild.admin.type('/ajuda')).text).to.include('Verbete');

    s.discord.gateway.disconnect(4014);
    expect(await bot.exited).to.equal(1);
    expect(bot.stderr).to.include('em definitivo (código 4014)');
    expect(s.discord.gateway.logins).to.equal(1);
  });

  it('ends with a clear message when the login is closed with a final code', async () => {
    s.discord.gateway.refusal = 4011;
    expectOneSentence(await run([], { discord: s.discord, database: s.database }), 'SHARD_COUNT');
  });

  it('finishes the moves under way on SIGTERM', async () => {
    const bot = await s.start();
    const members = s.guild.members(40);
    const answers = members.map((member) => member.type('/forca', { numero: 20, chute: 'paz' }));
    await Promise.race(answers);
    bot.child.kill('SIGTERM');
    const [[code]] = await Promise.all([once(bot.child, 'close'), ...answers]);
    expect(code).to.equal(0);
    expect(bot.stderr).to.include('Verbete encerrado.');
    for (const answer of answers) expect((await answer).text).to.include('Palavra encontrada!');
  });
});
