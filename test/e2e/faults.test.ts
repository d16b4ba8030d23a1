import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { describeOnPostgres, query } from '../support/database.js';
import { TOKEN } from '../support/discord/gateway.js';
import { healthAt, postgresRelay } from '../support/network.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

describe('faults', () => {
  const s = useStage();

  it('loses no answered move and counts no result twice, over ten kills under load @slow', async function () {
    this.timeout(10 * 60_000);
    let bot = await s.start();
    await s.guild.onlyWords(Array.from({ length: 20 }, (_, more) => `uva${'a'.repeat(more)}`).join());
    const LETTERS = 'UZVA';
    const players = [];

    /** Plays game after game until the bot dies. The move that went unanswered is made again after the restart. */
    async function keepPlaying(seat, died) {
      for (;;) {
        if (!seat.player || seat.player.answered === LETTERS.length)
          players.push((seat.player = { member: s.guild.member(), answered: 0 }));
        const { player } = seat;
        const move = player.board
          ? player.member.pressId(player.board, player.ids[player.answered])
          : player.member.type('/forca');
        const answer = await Promise.race([move, died]);
        if (!answer) return;
        if (player.board) player.answered += 1;
        else Object.assign(player, { board: answer, ids: [...LETTERS].map((letter) => answer.idOf(letter)) });
      }
    }

    const seats = Array.from({ length: 8 }, () => ({}));
    for (let kill = 1; kill <= 10; kill++) {
      const before = Math.max(players.length, seats.length);
      const died = until(() => players.length > before + 1)
        .then(() => sleep((kill * 73) % 200))
        .then(() => bot.stop());
      await Promise.all(
        seats.map((seat) =>
          keepPlaying(seat, died).catch((error) => expect(error.message).to.include('not connected')),
        ),
      );
      await died;
      if (kill < 10) bot = await s.start();
    }

    const { db, close } = await openStore(s.database);
    const games = await db.game.findMany({ include: { results: true } });
    const standings = await db.standing.findMany({ where: { ladder: { startsWith: 'todos:sempre' } } });
    await close();
    expect(standings.length).to.be.above(10);
    for (const { member, answered } of players.filter(({ board }) => board)) {
      const [game, ...others] = games.filter(({ ownerId }) => ownerId === member.id);
      const saved = game.moves.map(({ guess }) => guess).join('');
      expect(others).to.have.length(0);
      expect(saved).to.be.oneOf([LETTERS.slice(0, answered), LETTERS.slice(0, answered + 1)]);
      expect(game.results).to.have.length(saved === LETTERS ? 1 : 0);
      expect(standings.find(({ userId }) => userId === member.id)?.points).to.equal(saved === LETTERS ? 50 : undefined);
    }
  });

  it('survives Discord’s errors and repeats without doubling a move, and logs no secret', async () => {
    const bot = await s.start();
    await s.guild.onlyWords('xpqzw');
    const ana = s.guild.member();
    const board = await ana.type('/forca');
    const presses = [];
    for (const [letter, fault] of [
      ['A', { status: 429 }],
      ['B', { status: 502 }],
      ['C', { status: 500, landed: true }],
      ['D', { status: 404, code: 10062 }],
      ['E', { status: 400, code: 40060 }],
    ]) {
      presses.push(ana.click(board, board.idOf(letter)));
      s.discord.faults.push({ route: new RegExp(presses.at(-1).token), ...fault });
      await until(() => s.discord.faults.length === 0);
    }
    await Promise.all(presses.slice(0, 3).map(({ outcome }) => outcome));
    expect((await ana.type('/forca')).text).to.include('incorreta(s): A B C D E\n');
    await until(() => bot.stderr.includes('10062'));

    const winning = ana.send(2, ana.commandData('/forca', { chute: 'xpqzw' }));
    await winning.outcome;
    winning.deliver();
    await ana.type('/ajuda');
    expect((await ana.type('/forca', { chute: 'a' })).text).to.include('5 de 6');
    expect((await ana.type('/stats')).text).to.include('1 partida,');
    expect(s.discord.requests.filter(({ route }) => route.includes(winning.token))).to.have.length(1);

    for (const line of bot.stderr.trim().split('\n')) expect(JSON.parse(line)).to.include.keys('level', 'time', 'msg');
    expect(bot.stderr)
      .not.to.match(/xpqzw|token-\d/i)
      .and.not.include(TOKEN);
  });

  describeOnPostgres('on a Postgres server', () => {
    for (const trouble of ['stopped', 'stalled']) {
      it(`acknowledges in time while Postgres is ${trouble}, and recovers by itself`, async () => {
        const relay = await postgresRelay(s.database.url);
        const port = await freePort();
        const bot = await s.start({ database: relay, env: { HEALTH_PORT: String(port) } });
        const [ana, ...others] = s.guild.members(25);
        const board = await ana.type('/forca', { numero: 20 });

        relay.become(trouble);
        // The fake refuses a first response after three seconds, so an answer proves that it came in time.
        const answers = Promise.all([ana.press(board, 'P'), ...others.map((member) => member.type('/palavra'))]);
        expect(await ana.suggestions('/forca', 'categoria', '')).to.deep.equal([]);
        expect(await healthAt(port)).to.deep.equal({ status: 503, gateway: true, database: false });
        for (const answer of await answers) expect(answer.text).to.include('Tente de novo');
        expect(bot.stderr).not.to.include(new URL(relay.url).password || TOKEN);

        relay.become('up');
        await until(async () => (await healthAt(port)).status === 200);
        expect((await ana.guess(board, 'paz')).text).to.include('Palavra encontrada!');
        expect(await query(s.database.url, 'SELECT won FROM "Result"')).to.deep.equal([{ won: true }]);
      });
    }

    it('defers an answer that is slow, and still keeps the private private and the public public', async () => {
      const relay = await postgresRelay(s.database.url);
      await s.start({ database: relay });
      const ana = s.guild.member();
      const board = await ana.type('/forca', { numero: 20 });

      relay.become('stalled');
      const sent = [ana.click(board, board.idOf('P')), ana.send(2, ana.commandData('/destaque', { modo: 'canal' }))];
      await until(() => sent.every(({ acknowledged }) => acknowledged));
      relay.become('up');
      expect(sent.map(({ acknowledged }) => acknowledged.type)).to.deep.equal([6, 5]);
      await until(() => board.text.includes('P _ _'));
      expect((await sent[1].outcome).message.isPrivate).to.equal(true);
      expect((await until(() => s.guild.posts[0])).text).to.include('Destaque em grupo');
    });
  });
});
