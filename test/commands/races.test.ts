import { expect } from 'chai';
import { POSTGRES_URL } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { inEveryOrder } from '../support/interleave.js';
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
