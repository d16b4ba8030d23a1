import { expect } from 'chai';
import { drawableBuiltIns } from '../../src/words/built-in.js';
import { useCalendar } from '../support/calendar.js';
import { Guild } from '../support/discord/people.js';
import { until } from '../support/until.js';

describe('the day’s post', () => {
  const w = useCalendar();
  const choose = () => w.admin.type('/servidor', { canal: w.guild.channelId });
  const postOf = (day) => until(() => w.postsWith(`Jogos do dia, ${day}`)[0]);
  const sends = () =>
    w.discord.requests.filter(({ route }) => route === `POST /channels/${w.guild.channelId}/messages`);
  const failNextPost = (fault) =>
    w.discord.faults.push({ route: new RegExp(`POST /channels/${w.guild.channelId}/`), ...fault });

  beforeEach(() => w.goTo('2041-03-04T10:00:00'));

  it('comes at once, opens a board in one tap, and follows who plays with few edits', async () => {
    await choose();
    const post = await postOf('04/03');
    expect(post.text).to.include('Ninguém jogou ainda');
    expect((await w.ana.press(post, 'Jogar')).text).to.include('Palavra do dia nº 1');
    const { words } = await w.playDaily(w.ana, 2);
    await w.playDaily(w.bia, 0);
    await Promise.all(w.guild.members(8).map((member) => w.playDaily(member, 3)));
    await w.goTo('2041-03-04T10:01:00');
    await until(() => /Palavra: Ana em 2 tentativas; Aluno \d+.* e mais \d em 3; Bia não acertou\./.test(post.text));
    expect(post.edits).to.be.at.most(3);
    expect(post.text).not.to.include(words[0]);
    expect((await w.ana.press(post, 'Jogar')).text).to.include('Dueto do dia');
  });

  it('crowns yesterday’s winners at eight, with the words covered and the server’s streak', async () => {
    await choose();
    const [{ words }] = [await w.playDaily(w.ana, 2), await w.playDaily(w.bia, 3)];
    await w.goTo('2041-03-05T07:59:00');
    expect(w.guild.posts).to.have.length(1);
    await w.goTo('2041-03-05T08:00:01');
    expect((await postOf('05/03')).text)
      .to.include(`Palavra (||${words[0]}||): 👑 Ana, em 2 tentativas.`)
      .and.include('Sequência do servidor: 1 dia.');
  });

  it('keeps no streak on the win of a member who is out of the ranking', async () => {
    await w.admin.press(await w.admin.type('/membro', { membro: w.ana.id }), 'Tirar do ranking');
    await Promise.all([w.playDaily(w.ana, 1), w.playDaily(w.bia, 0)]);
    await w.goTo('2041-03-05T09:00:00');
    await choose();
    expect((await postOf('05/03')).text)
      .to.include('ninguém acertou')
      .and.not.include('Sequência');
  });

  it('leaves yesterday out while it can still be played, and adds it in the morning', async () => {
    const { words } = await w.playDaily(w.ana, 2);
    await w.goTo('2041-03-05T02:00:00');
    await choose();
    const post = await postOf('05/03');
    expect(post.text).not.to.match(new RegExp(`Ontem|${words[0]}`));
    await w.goTo('2041-03-05T08:00:01');
    await until(() => post.text.includes(words[0]));
    expect(w.guild.posts).to.have.length(1);
  });

  it('is posted once, though the channel is chosen again and a new time zone brings the morning round', async () => {
    await choose();
    await postOf('04/03');
    await choose();
    await w.admin.type('/servidor', { fuso: 'America/Rio_Branco' });
    await w.goTo('2041-03-04T11:00:00');
    expect(sends()).to.have.length(1);
  });

  it('tells no word that a game begun in the old time zone can still be won with', async () => {
    await choose();
    const { words } = await w.playDaily(w.ana, 2);
    await w.bia.type('/diaria', { jogo: 'palavra' });
    await w.goTo('2041-03-05T05:10:00');
    await w.admin.type('/servidor', { fuso: 'Europe/Lisbon' });
    expect((await postOf('05/03')).text).to.include(words[0]);
    await w.bia.type('/palavra', { chute: words[0] });
    expect(await w.db.result.count({ where: { userId: w.bia.id, day: '2041-03-04', won: true } })).to.equal(0);
  });

  it('is sent again with the same nonce if its answer is lost, but never once that has run out', async () => {
    // discord.js tries four times by itself.
    const loseAnswers = () => [1, 2, 3, 4].forEach(() => failNextPost({ status: 502, landed: true }));
    loseAnswers();
    await choose();
    await until(() => sends().length === 4);
    await w.goTo('2041-03-04T10:00:30');
    await until(() => sends().length === 5);
    await w.playDaily(w.ana, 1);
    await w.goTo('2041-03-04T10:01:00');
    await until(() => w.guild.posts[0].text.includes('Ana em 1'));

    loseAnswers();
    await w.goTo('2041-03-05T08:00:01');
    await until(() => sends().length === 9);
    await w.goTo('2041-03-05T08:10:00');
    expect([sends().length, w.guild.posts.length]).to.deep.equal([9, 2]);
  });

  it('waits out an outage in which Discord took nothing', async () => {
    [1, 2, 3, 4].forEach(() => failNextPost({ status: 503 }));
    await choose();
    await until(
      async () =>
        sends().length === 4 && (await w.db.post.count({ where: { serverId: w.guild.id, firstTryAt: null } })),
    );
    await w.goTo('2041-03-04T11:00:00');
    await postOf('04/03');
  });

  it('pauses after a week with no players, until someone plays', async () => {
    await choose();
    await w.playDaily(w.ana, 2);
    await w.goTo('2041-03-11T08:00:01');
    await postOf('11/03');
    await w.goTo('2041-03-12T08:00:01');
    expect((await w.admin.type('/servidor')).text).to.include('em pausa');
    expect(w.postsWith('12/03')).to.deep.equal([]);
    await w.playDaily(w.bia, 4);
    expect((await postOf('12/03')).text).to.include('Bia em 4');
  });

  it('has the server’s own words only when an admin has chosen that, and then says so', async () => {
    const own = Array.from('BCDFGHJKLM', (letter) => `XPQW${letter}`);
    await w.admin.type('/dicionario add', { palavra: own.join() });
    // With every built-in word already met, an own one would be the next to be drawn.
    const data = [...drawableBuiltIns.keys()].map((word) => ({
      serverId: w.guild.id,
      ownerId: 'diaria',
      word,
      pass: 1,
    }));
    await w.db.seen.createMany({ data });
    await choose();
    expect(own).not.to.include((await w.playDaily(w.ana, 1)).words[0]);
    expect((await postOf('04/03')).text).not.to.include('deste servidor');

    await w.admin.type('/servidor', { fonte: 'servidor' });
    await w.goTo('2041-03-05T08:00:01');
    expect(own).to.include((await w.playDaily(w.ana, 1)).words[0]);
    expect((await postOf('05/03')).text).to.include('dicionário deste servidor');
  });

  describe('on joining a server', () => {
    const greetingsIn = (guild) => guild.posts.filter(({ text }) => text.includes('Olá!'));

    it('is two taps away from a greeting of three lines, which comes once', async () => {
      const guild = new Guild(w.discord, undefined, undefined, { greetsIn: 'channel' });
      const greeting = await until(() => greetingsIn(guild)[0]);
      expect(greeting.text.split('\n')).to.have.length(3);
      expect((await guild.member().press(greeting, 'Jogar')).text).to.include('Palavra do dia');
      expect((await guild.member().pickChannel(greeting, guild.channelId)).text).to.include('Só quem tem a permissão');
      await guild.admin.pickChannel(greeting, guild.channelId);
      await until(() => guild.posts.some(({ text }) => text.includes('Jogos do dia, 04/03')));

      w.discord.gateway.announceGuild(guild.id);
      await w.goTo('2041-03-04T11:00:00');
      expect(greetingsIn(guild)).to.have.length(1);
      expect(greetingsIn(w.guild)).to.deep.equal([]);
    });

    for (const greetsIn of ['channel', null]) {
      it(`goes to the first admin to use a command, if the bot ${greetsIn ? 'may not post' : 'is given no channel'}`, async () => {
        const channelId = w.discord.snowflake();
        if (greetsIn)
          w.discord.faults.push({ route: new RegExp(`POST /channels/${channelId}/`), status: 403, code: 50013 });
        const guild = new Guild(w.discord, undefined, channelId, { greetsIn });
        await until(() => w.db.server.count({ where: { id: guild.id, owesGreeting: true } }));
        const greetings = () =>
          [...w.discord.messages.values()].filter((one) => one.channelId === channelId && one.text.includes('Olá!'));
        await guild.member().type('/stats');
        expect(greetings()).to.deep.equal([]);
        await guild.admin.type('/stats');
        await guild.admin.type('/stats');
        await until(() => greetings()[0]);
        expect(greetings().map(({ isPrivate }) => isPrivate)).to.deep.equal([true]);
      });
    }
  });
});
