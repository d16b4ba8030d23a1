import { expect } from 'chai';
import { describeOnPostgres } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

describeOnPostgres('two processes with a shard each', () => {
  const s = useStage();
  const start = (shard) => s.start({ fakeClock: true, env: { SHARD_COUNT: '2', SHARDS: `[${shard}]` } });

  it('share preferences, handle each day’s post and time-out once, and restart apart', async () => {
    await travel(s.discord, '2041-03-04T15:00:00Z');
    const guilds = [0, 1].map((shard) => new Guild(s.discord, String(BigInt(10 ** 11 + shard) << 22n)));
    const bots = await Promise.all([start(0), start(1)]);
    const anas = guilds.map((guild) => guild.member('Ana', '42'));

    await anas[1].type('/preferencias');
    await anas[0].type('/preferencias', { visual: 'contraste' });
    expect((await anas[1].type('/preferencias')).text).to.include('Visual: contraste');

    const boards = [];
    for (const [shard, guild] of guilds.entries()) {
      await guild.onlyWords('carro');
      await guild.admin.type('/servidor', { canal: guild.channelId });
      await anas[shard].type('/palavra', { modo: 'diaria', chute: 'carro' });
      boards.push(await anas[shard].type('/destaque', { tempo: 10 }));
    }
    await bots[1].stop();
    expect((await anas[0].type('/stats')).text).to.include('160 pontos');
    bots[1] = await start(1);
    await bots[0].stop();
    bots[0] = await start(0);

    await travel(s.discord, s.discord.now() + 15_000, ...bots);
    await until(() => boards.every(({ text }) => text.includes('O tempo acabou.')));
    await travel(s.discord, '2041-03-05T11:00:00Z', ...bots);
    await until(() => guilds.every(({ posts }) => posts.length > 1));
    await Promise.all(bots.map((bot) => bot.stop('SIGTERM')));
    expect(boards.map(({ edits }) => edits)).to.deep.equal([1, 1]);
    expect(s.discord.requests.filter(({ route }) => route.startsWith('POST /channels'))).to.have.length(4);
  });

  it('see no stale dictionary, and sweep once, while an old process overlaps its replacement', async () => {
    await travel(s.discord, '2041-03-04T15:00:00Z');
    const { admin } = s.guild;
    const old = await s.start({ fakeClock: true });
    await s.guild.onlyWords('carro', { dica: 'Antiga.' });
    expect((await admin.type('/significado', { palavra: 'carro' })).text).to.include('Antiga.');

    // The fake hands events to the latest session.
    const replacement = await s.start({ fakeClock: true });
    await admin.type('/dicionario editar', { palavra: 'carro', dica: 'Nova.' });
    await admin.type('/servidor', { canal: s.guild.channelId });
    await admin.type('/palavra', { modo: 'diaria', chute: 'carro' });
    const boards = await Promise.all(s.guild.members(20).map((member) => member.type('/destaque', { tempo: 10 })));
    await travel(s.discord, s.discord.now() + 15_000, old, replacement);
    await until(() => boards.every(({ edits }) => edits > 0));
    await travel(s.discord, '2041-03-05T11:00:00Z', old, replacement);
    await until(() => s.guild.posts.length > 0);

    await replacement.stop('SIGTERM');
    expect((await admin.type('/significado', { palavra: 'carro' })).text).to.include('Nova.');
    await old.stop('SIGTERM');
    expect(boards.map(({ edits }) => edits)).to.deep.equal(Array(20).fill(1));
    expect(s.discord.requests.filter(({ route }) => route.startsWith('POST /channels'))).to.have.length(1);
  });
});
