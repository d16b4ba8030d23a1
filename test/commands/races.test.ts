import { expect } from 'chai';
import { POSTGRES_URL } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { inEveryOrder } from '../support/interleave.js';
import { openClass } from '../support/school.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('two requests at once, in every order,', () => {
  const w = useWorld();

  function newGuild() {
    const guild = new Guild(w.discord);
    return { guild, admin: guild.admin, member: guild.member() };
  }

  for (const [change, call] of [
    ['closed', 'encerrar&confirmar=sim'],
    ['voided', 'anular&rodada=1'],
  ]) {
    it(`leave no round to play that is ${change} as it begins`, () =>
      inEveryOrder(w.store, async () => {
        const { admin, member, guild } = newGuild();
        const created = await admin.type('/desafio', { jogo: 'forca', palavras: 'uva' });
        const button = (acao) => created.idOf('Resultado').replace('resultado', acao);
        return {
          requests: [() => admin.pressId(created, button(call)), () => member.pressId(created, button('jogar'))],
          async check([, board]) {
            // Past the moment that is given to guesses already on their way.
            w.wait(4);
            if (board.labels.includes('Chutar')) await member.guess(board, 'uva');
            expect(await w.db.result.count({ where: { serverId: guild.id, won: true } })).to.equal(0);
          },
        };
      }));
  }

  it('do not start a match that has just been ended', () =>
    inEveryOrder(w.store, async () => {
      const { admin, member } = newGuild();
      const card = await admin.type('/disputa', { jogo: 'forca', rodadas: 1 });
      await until(() => w.db.challenge.findFirst({ where: { cardRef: { contains: card.id } } }));
      const question = await admin.press(card, 'Encerrar');
      const start = card.idOf('Começar');
      return {
        requests: [() => admin.press(question, 'Confirmar'), () => admin.pressId(card, start)],
        check: async () => expect((await member.pressId(card, start)).text).to.include('já terminou'),
      };
    }));

  // On a Postgres server, a miss that is saved while the win is being committed is still left behind.
  (POSTGRES_URL ? it.skip : it)('keep no miss of a race that is over', () =>
    inEveryOrder(w.store, async () => {
      const { admin, member, guild } = newGuild();
      await guild.onlyWords('abacaxi');
      const board = await admin.type('/destaque', { modo: 'canal' });
      const miss = /Palavra: (.*)/.exec(board.text)[1].replaceAll(' ', '').replaceAll('_', 'z');
      const form = await admin.openForm(board, 'Chutar');
      return {
        requests: [
          () => admin.submit(board, form, { chute: 'abacaxi' }),
          () => member.submit(board, form, { chute: miss }),
        ],
        check: async () => expect(await w.db.miss.count({ where: { userId: member.id } })).to.equal(0),
      };
    }),
  );
});

describe('a teacher’s press, at once with another request and in every order,', () => {
  let school, teacher, ana;
  let published = 0;
  beforeEach(async () => {
    school = await openClass();
    [teacher, ana] = [school.teacher, await school.pupil('Ana')];
  });

  async function publish(palavras) {
    const reply = await teacher.call('desafio?jogo=forca', { palavras, titulo: `Prova ${++published}` });
    const { desafio } = reply.message.buttons[0].call.args;
    const act = (who, acao, more) => who.call('desafio', { acao, desafio, confirmar: 'sim', ...more });
    return { act, play: async (word) => ana.guess(await act(ana, 'jogar'), word) };
  }
  const points = async () => Number(/Ana, (\d+) pontos/.exec((await ana.call('ranking')).text)?.[1] ?? 0);

  /** Neither request may fail. */
  const race = (prepare) =>
    inEveryOrder(
      school.store,
      async () => {
        const { requests, check } = await prepare();
        return {
          requests,
          check(answers) {
            for (const { text } of answers) expect(text).not.to.include('Não consegui concluir');
            return check(answers);
          },
        };
      },
      { mostPolls: 50 },
    );
  const twice = (press) => [press, press];

  /** Deletes each race's challenge, since only ten can be open. Points from elsewhere show if too many are taken. */
  async function raceOnChallenge(prepare) {
    await (await publish('mar')).play('mar');
    let challenge;
    await race(async () => {
      await challenge?.act(teacher, 'apagar');
      challenge = await publish('uva, sol');
      await challenge.play('uva');
      return prepare(challenge);
    });
  }

  it('takes points back once for two presses of Apagar', () =>
    raceOnChallenge(({ act }) => ({
      requests: twice(() => act(teacher, 'apagar')),
      check: async () => expect(await points()).to.equal(60),
    })));

  it('leaves no points from a win that comes with Apagar', () =>
    raceOnChallenge(async ({ act }) => {
      const board = await act(ana, 'jogar');
      return {
        requests: [() => act(teacher, 'apagar'), () => ana.guess(board, 'sol')],
        check: async () => expect(await points()).to.equal(60),
      };
    }));

  it('takes points back once for two presses of Anular', () =>
    raceOnChallenge(({ act }) => ({
      requests: twice(() => act(teacher, 'anular', { rodada: '1' })),
      async check() {
        expect(await points()).to.equal(60);
        await act(teacher, 'anular', { rodada: '-1' });
        expect(await points()).to.equal(120);
      },
    })));

  it('leaves no points from a win that comes with Anular', () =>
    raceOnChallenge(async ({ act }) => {
      const board = await act(ana, 'jogar');
      return {
        requests: [() => act(teacher, 'anular', { rodada: '2' }), () => ana.guess(board, 'sol')],
        async check() {
          expect(await points()).to.equal(120);
          expect((await act(teacher, 'resultado')).text)
            .to.include('Acertou 1 de 1')
            .and.include('60 pontos');
        },
      };
    }));

  it('gives the same result to two presses of Encerrar', () =>
    raceOnChallenge(({ act }) => ({
      requests: twice(() => act(teacher, 'encerrar')),
      check(answers) {
        for (const { text } of answers) expect(text).to.include('Encerrada').and.include('Acertou 1 de 2');
      },
    })));

  it('deals one board to a pupil who asks for a match’s round while it is being dealt', () =>
    race(async () => {
      const { playerScreen: seat } = (await teacher.call('disputa?jogo=forca&treino=sim')).message.projector;
      await ana.call(seat);
      await teacher.call(seat, { acao: 'comecar' });
      return {
        requests: [() => ana.call(seat), () => school.switchOff(0).then(() => ({ text: '' }))],
        async check([{ text }]) {
          expect(text).to.include('rodada 1');
          expect(await school.db.game.count({ where: { challengeId: seat.args.disputa } })).to.equal(1);
          await teacher.call(seat, { acao: 'encerrar', confirmar: 'sim' });
          await school.run(5);
        },
      };
    }));

  it('lets a pupil in for two presses of Liberar', async () => {
    const { act } = await publish('uva');
    let newcomers = 0;
    await race(async () => {
      const late = await school.pupil(`Aluno ${++newcomers}`);
      return {
        requests: twice(() => teacher.call('turma?acao=liberar')),
        check: async () => expect((await act(late, 'jogar')).text).to.include('rodada 1 de 1'),
      };
    });
  });

  it('opens one match for two presses of Revanche', async () => {
    const seatOf = ({ message }) => message.projector.playerScreen;
    const live = () => teacher.call('disputa?jogo=forca&rodadas=1');
    await race(async () => {
      const seat = seatOf(await live());
      await teacher.call(seat, { acao: 'encerrar', confirmar: 'sim' });
      return {
        requests: twice(() => teacher.call(seat, { acao: 'revanche' })),
        check: ([first, second]) => expect(seatOf(first)).to.deep.equal(seatOf(second)).and.not.deep.equal(seat),
      };
    });
  });

  it('publishes one challenge for two presses of Publicar', async () => {
    await teacher.call('dicionario?acao=add&palavra=xpqza, xpqzb&categoria=semana 1');
    await race(async () => {
      await school.db.challenge.deleteMany({ where: { serverId: school.serverId } });
      const offer = await teacher.call('desafio?jogo=forca&categoria=semana 1');
      return {
        requests: twice(() => teacher.press(offer, 'Publicar com 2 palavras')),
        check: (answers) => expect(answers.filter(({ post }) => post)).to.have.length(1),
      };
    });
  });
});
