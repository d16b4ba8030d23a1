import { expect } from 'chai';
import { toRequest } from '../../src/frontends/web/requests.js';
import { call } from '../../src/screen/call.js';
import { FakeDiscord } from '../support/discord/fake.js';
import { Guild } from '../support/discord/people.js';
import { useOwnBot } from '../support/own-bot.js';
import { until } from '../support/until.js';

const DAY = 86_400_000;

describe('a server’s removal', () => {
  const o = useOwnBot();
  /** Discord as another bot sees it. */
  let other;

  beforeEach(async () => {
    other = await FakeDiscord.start();
    other.gateway.applicationId = '100000000000000002';
  });
  afterEach(async () => {
    await o.stop();
    await other.close();
  });

  async function run(discord = o.discord) {
    await o.start({ discord });
    await o.stop();
  }
  async function removed() {
    const servers = await o.db.server.findMany({ where: { removedAt: { not: null } } });
    return servers.map(({ id }) => id);
  }
  async function remove({ id }) {
    o.discord.gateway.leave(id);
    await until(async () => (await removed()).includes(id));
  }

  it('does not follow from starting another bot', async () => {
    const left = new Guild(o.discord);
    await run();
    await run(other);
    expect(await removed()).to.deep.equal([]);

    o.discord.gateway.leave(left.id);
    await run();
    expect(await removed()).to.deep.equal([left.id]);
  });

  it('counts, where there are two bots, from when the last one leaves', async () => {
    other.gateway.join(o.guild.id, o.guild.channelId);
    await run(other);
    await o.start();
    o.discord.gateway.leave(o.guild.id);
    await o.guild.admin.in().type('/ajuda');
    await o.stop();
    expect(await removed()).to.deep.equal([]);

    other.gateway.leave(o.guild.id);
    await run(other);
    expect(await removed()).to.deep.equal([o.guild.id]);
  });

  it('leaves a day’s post that is due to the server’s own bot', async () => {
    o.discord.offsetMs = new Date('2041-03-04T15:00:00Z').getTime() - Date.now();
    await o.start();
    await o.guild.onlyWords('carro');
    await o.guild.admin.type('/servidor', { canal: o.guild.channelId });
    await o.guild.admin.type('/palavra', { modo: 'diaria', chute: 'carro' });
    await o.stop();

    other.offsetMs = o.discord.offsetMs += DAY;
    await run(other);
    await run();
    expect(o.guild.posts.map(({ text }) => text).join()).to.include('CARRO');
  });

  it('deletes nothing if the bot came back while it was down, however slow that is to record', async () => {
    await o.start();
    await o.guild.onlyWords('carro');
    await remove(o.guild);
    await o.stop();

    o.discord.offsetMs = 31 * DAY;
    o.discord.gateway.join(o.guild.id, o.guild.channelId);
    let failures = 2;
    const list = (app) => (scope) =>
      failures-- > 0 ? Promise.reject(new Error('No answer')) : app.membership.list(scope);
    await o.start({ adapt: (app) => ({ ...app, membership: { ...app.membership, list: list(app) } }) });
    await until(async () => (await removed()).length === 0);
    await o.stop();
    expect(await o.db.server.findUnique({ where: { id: o.guild.id } })).to.include({ ownWordsOnly: true });
  });

  describe('in rows that do not know their bot', () => {
    let guilds;
    beforeEach(async () => {
      guilds = [o.guild, new Guild(o.discord), new Guild(o.discord), new Guild(o.discord)];
      await o.db.server.createMany({ data: guilds.map(({ id }) => ({ id, hasBot: true })) });
    });

    for (const shared of [0, 1, 2]) {
      it(`does not follow from starting, twice, a bot that is in ${shared} of 4`, async () => {
        for (const { id, channelId } of guilds.slice(0, shared)) other.gateway.join(id, channelId);
        await run(other);
        await run(other);
        expect(await removed()).to.deep.equal([]);
      });
    }

    it('is noticed by the bot that is in most of them, also after another has run', async () => {
      other.gateway.join(guilds[0].id, guilds[0].channelId);
      await run(other);
      o.discord.gateway.leave(guilds[3].id);
      await run();
      expect(await removed()).to.deep.equal([guilds[3].id]);
    });
  });

  it('stands when a member opens the page, an old button is pressed, or an earlier command arrives', async () => {
    await o.start({ webUrl: 'https://verbete.example' });
    const ana = o.guild.member();
    const board = await ana.type('/forca');
    const key = new URL((await ana.press(board, 'Abrir no navegador')).link).hash.slice(1);
    await remove(o.guild);

    const { visitor } = await o.app.signIn.signInWithKey(key, new Date());
    await o.app.home(toRequest(visitor, call(''), { now: () => new Date() }));
    await ana.press(await ana.giveUp(await ana.press(board, 'A')), 'Jogar outra');
    ana.lagMs = 60_000;
    await ana.type('/stats');
    await o.stop();
    expect(await removed()).to.deep.equal([o.guild.id]);
  });

  it('is taken back by a command, each time, with one query for many commands', async () => {
    let queries = 0;
    const usedCommand = (app) => (id) => (queries++, app.membership.usedCommand(id));
    await o.start({ adapt: (app) => ({ ...app, membership: { ...app.membership, usedCommand: usedCommand(app) } }) });
    for (const times of [1, 2]) {
      o.discord.gateway.join(o.guild.id, o.guild.channelId);
      await o.guild.admin.type('/ajuda');
      await remove(o.guild);
      o.discord.offsetMs += 1000;
      for (const member of o.guild.members(3)) await member.type('/ajuda');
      await until(async () => (await removed()).length === 0);
      expect(queries).to.equal(times);
    }
  });
});
