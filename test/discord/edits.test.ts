import { expect } from 'chai';
import { useOwnBot } from '../support/own-bot.js';
import { until } from '../support/until.js';

const HOUR = 3_600_000;

describe('editing a message', () => {
  const o = useOwnBot({ sweepsOnDemand: true });
  /** Each edit that the scheduler has handed to the front end. */
  let swept;

  beforeEach(async () => {
    swept = [];
    const adapt = (app) => ({
      ...app,
      async *runDueJobs(clock, scope) {
        for await (const due of app.runDueJobs(clock, scope)) {
          yield due;
          swept.push(JSON.stringify(due));
        }
      },
    });
    await o.start({ adapt });
    await o.guild.onlyWords('uva');
  });

  const patches = () => o.discord.requests.filter(({ route }) => route.startsWith('PATCH'));
  const turnout = (sent) => Number(/(\d+) pessoas? jog/.exec(JSON.stringify(sent))?.[1]);

  async function newCard() {
    const before = o.guild.posts.length;
    await o.guild.admin.type('/desafio', { jogo: 'forca', rodadas: 1, titulo: `nº ${before}` });
    const card = await until(() => o.guild.posts[before]);
    await until(() => o.db.challenge.findFirst({ where: { cardRef: { contains: card.id } } }));
    return card;
  }

  /** Holds the next request that matches, until the function returned is called. */
  function hold(route, fault = {}) {
    let release;
    o.discord.faults.push({ route, heldUntil: new Promise((resolve) => (release = resolve)), ...fault });
    return release;
  }

  /** One more member plays, and the card's next state reaches the front end. */
  async function play(card, players) {
    const member = o.guild.member();
    await member.guess(await member.press(card, 'Jogar'), 'uva');
    // Skips the moment that a card waits for other players.
    o.discord.offsetMs += 3000;
    await member.type('/ajuda');
    await until(() => swept.some((edit) => edit.includes(card.id) && turnout(edit) === players));
  }

  it('drops the states of a card that come while an edit is on its way, but for the newest', async () => {
    const card = await newCard();
    const release = hold(/^PATCH/);
    for (const players of [1, 2, 3]) await play(card, players);
    release();
    await o.stop();
    expect(patches().map(turnout)).to.deep.equal([1, 3]);
    expect(card.text).to.include('3 pessoas jogaram');
  });

  it('sends a card’s newest state though the edit before it failed', async () => {
    const card = await newCard();
    const release = hold(/^PATCH/, { status: 400 });
    for (const players of [1, 2]) await play(card, players);
    release();
    await o.stop();
    expect(card.text).to.include('2 pessoas jogaram');
  });

  for (const status of [429, 400]) {
    it(`sends only the newest state of an old card after the limit is told with a ${status}`, async () => {
      const card = await newCard();
      o.discord.offsetMs = 2 * HOUR;
      const release = hold(/^PATCH \/channels/, { status, code: 30046 });
      for (const players of [1, 2]) await play(card, players);
      release();
      await o.stop();
      expect(patches().map(turnout)).to.deep.equal([1, 2]);
      expect(card.text).to.include('2 pessoas jogaram');
    });
  }

  it('sends only the newest state of an old card that waits behind another of its channel', async () => {
    const [first, second] = [await newCard(), await newCard()];
    o.discord.offsetMs = 2 * HOUR;
    const release = hold(/^PATCH \/channels/);
    await play(first, 1);
    for (const players of [1, 2]) await play(second, players);
    release();
    await o.stop();
    expect(
      patches()
        .filter(({ route }) => route.endsWith(second.id))
        .map(turnout),
    ).to.deep.equal([2]);
  });

  it('ends more old cards than their channel takes at once', async () => {
    const cards = [await newCard(), await newCard(), await newCard(), await newCard()];
    o.discord.offsetMs = 40 * 24 * HOUR;
    await o.guild.admin.type('/ajuda');
    await until(() => patches().some(({ refusedWith }) => refusedWith === 30046));
    await o.stop();
    for (const card of cards) expect(card.text).to.include('O prazo terminou.');
    expect(patches()).to.have.length(5);
  });

  for (const [state, code] of [
    ['archived', 50083],
    ['locked', 160005],
  ]) {
    it(`gives up a card whose thread is ${state}, and the edit that was waiting`, async () => {
      const card = await newCard();
      const release = hold(/^PATCH/);
      for (const players of [1, 2]) await play(card, players);
      o.discord.channels.closedThreads.set(o.guild.channelId, state);
      release();
      await o.stop();
      expect(patches().map(({ refusedWith }) => refusedWith)).to.deep.equal([code]);
      expect(await o.db.challenge.findFirst()).to.include({ cardRef: null });
    });
  }

  it('gives no more of a race’s hints once its thread is locked', async () => {
    await o.guild.admin.type('/dicionario add', { palavra: 'abcdefghijklmnop', categoria: 'longas' });
    await o.guild.admin.type('/destaque', { modo: 'canal', categoria: 'longas' });
    o.discord.channels.closedThreads.set(o.guild.channelId, 'locked');
    for (const hints of [1, 2]) {
      o.discord.offsetMs += 20_000;
      await o.guild.admin.type('/ajuda');
      await until(() => swept.length >= hints);
    }
    await o.stop();
    expect(patches().map(({ refusedWith }) => refusedWith)).to.deep.equal([160005]);
  });

  describe('that is a channel’s board', () => {
    let board, ana, bia;
    beforeEach(async () => {
      [ana, bia] = o.guild.members(2);
      board = await ana.type('/forca', { modo: 'canal' });
      await ana.press(board, 'U');
    });
    const typeV = () => bia.send(2, bia.commandData('/forca', { chute: 'v' }));

    /** Ana wins while a request for Bia's move is on its way. */
    async function overtake(release) {
      await until(() => o.discord.faults.length === 0);
      await ana.press(board, 'A');
      release();
      await o.stop();
      expect(board.text).to.include('Palavra encontrada!');
    }

    it('drops the edit of a move that has been overtaken', async () => {
      await overtake(hold(new RegExp(`${typeV().token}/callback`)));
      expect(JSON.stringify(patches())).not.to.include('U V _');
    });

    it('draws it again after an edit that lands late', async () => {
      typeV();
      await overtake(hold(/^PATCH/));
    });

    it('draws it again after a press’s answer that lands late', async () => {
      await overtake(hold(new RegExp(bia.click(board, board.idOf('V')).token)));
    });
  });
});
