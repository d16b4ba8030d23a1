import { expect } from 'chai';
import { Guild } from '../support/discord/people.js';
import { MANAGE_ROLES } from '../support/discord/roles.js';
import { travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { inSteps, until } from '../support/until.js';

/** Valid guesses that are never drawn. */
const MISSES = ['aulas', 'reajo', 'atire', 'fugiu'];
const CHAMPION = '77';

describe('a server’s month @slow', () => {
  const s = useStage();

  it('goes from the invite to a champion, with thirty members, a cheat and a kill -9 as the podium is posted', async () => {
    await travel(s.discord, '2041-03-29T15:00:00Z');
    let bot = await s.start({ fakeClock: true });
    const guild = new Guild(s.discord, undefined, undefined, { greetsIn: 'channel' });
    const roles = s.discord.roles.of(guild.id);
    roles.add(CHAMPION);
    const [scout, cheat, ...members] = guild.members(30);
    const postWith = (text) => until(() => guild.posts.find((post) => post.text.includes(text)));
    const passTime = (isDone) => inSteps((ms) => travel(s.discord, s.discord.now() + ms, bot), isDone);

    await guild.admin.pickChannel(await postWith('Olá!'), guild.channelId);
    expect((await guild.admin.type('/servidor', { campeao: CHAMPION })).text).to.include('Gerenciar cargos');
    roles.botRole.permissions |= MANAGE_ROLES;
    await guild.admin.type('/servidor', { campeao: CHAMPION });

    // The scout gives up and tells the word, which the cheat plays at once. One member takes two tries, one three, the rest four.
    const words = [];
    for (const day of [29, 30, 31]) {
      if (day > 29) await travel(s.discord, `2041-03-${day}T11:00:01Z`, bot);
      const post = await postWith(`Jogos do dia, ${day}/03`);
      const [, word] = /A palavra era (\S+)\./.exec((await scout.giveUp(await scout.press(post, 'Jogar'))).text);
      const play = async (member, misses) =>
        member.guess(await member.press(post, 'Jogar'), ...MISSES.slice(0, misses), word);
      await Promise.all([play(cheat, 0), ...members.map((member, index) => play(member, Math.min(index + 1, 3)))]);
      await passTime(() =>
        /Aluno 03 em 2( tentativas)?; Aluno 04 em 3; Aluno \d+.* e mais \d+ em 4; Aluno 01 não acertou/.test(post.text),
      );
      expect(post.text).not.to.include(word);
      if (day === 30) {
        expect(post.text).to.include(`(||${words[0]}||): 👑 Aluno 02, em 1 tentativa`);
        const screen = await guild.admin.type('/membro', { membro: cheat.id });
        expect(screen.text.match(/de primeira/g)).to.have.length(2);
        await guild.admin.press(screen, 'Tirar do ranking');
        await passTime(() => !post.text.includes('Aluno 02') && post.text.includes('👑 Aluno 03'));
      }
      words.push(word);
    }

    let land;
    s.discord.faults.push({ route: /POST \/channels/, heldUntil: new Promise((resolve) => (land = resolve)) });
    await travel(s.discord, '2041-04-01T11:00:01Z', bot);
    await until(() => s.discord.faults.length === 0);
    await bot.stop();
    land();
    await until(() => guild.posts.length > 4);
    bot = await s.start({ fakeClock: true });
    await travel(s.discord, s.discord.now() + 20_000, bot);

    const podium = await postWith('O pódio de março de 2041');
    expect(podium.text.match(/^\dº .*pontos/gm).slice(0, 2)).to.deep.equal([
      '1º Aluno 03: 450 pontos',
      '2º Aluno 04: 420 pontos',
    ]);
    expect((await postWith('01/04')).text)
      .to.include(words[2])
      .and.include('Sequência do servidor: 3 dias');
    // The repeat must arrive before time is skipped, or Discord would have forgotten its nonce.
    const isPodium = ({ route, json }) => /POST \/channels/.test(route) && JSON.stringify(json).includes('O pódio de');
    await until(() => s.discord.requests.filter(isPodium).length > 1);
    await travel(s.discord, s.discord.now() + 6 * 60_000, bot);
    await until(() => members[0].roles.includes(CHAMPION));
    expect([scout, cheat, ...members].filter((member) => member.roles.length > 0)).to.deep.equal([members[0]]);
    expect(guild.posts.map(({ text }) => /Olá|\d\d\/\d\d|pódio/.exec(text)[0]).sort()).to.deep.equal([
      '01/04',
      '29/03',
      '30/03',
      '31/03',
      'Olá',
      'pódio',
    ]);
  });
});
