import { expect } from 'chai';
import { inEveryOrder } from '../support/interleave.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('deleting one’s data while asking for a word', () => {
  const w = useWorld();

  /** A member loses an attempt, then deletes their data and asks again at once. */
  function expectNoSecondAttempt({ ask, lose, refusal }) {
    return inEveryOrder(w.store, async () => {
      const member = w.guild.member();
      await lose(member, await ask(member));
      const confirmation = await member.press(await member.type('/preferencias'), 'Apagar meus dados');
      return {
        requests: [() => member.press(confirmation, confirmation.labels[0]), () => ask(member)],
        async check([deletion]) {
          expect(deletion.text).to.include('foram apagados');
          expect((await ask(member)).text).to.include(refusal);
          expect(await w.db.game.count({ where: { serverId: w.guild.id, ownerId: member.id } })).to.equal(0);
        },
      };
    });
  }

  it('gives no second attempt at the daily word', () =>
    expectNoSecondAttempt({
      ask: (member) => member.type('/palavra', { modo: 'diaria' }),
      lose: (member, board) => member.giveUp(board),
      refusal: 'já jogou hoje',
    }));

  it('gives no second attempt at a challenge', async () => {
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'uva, pera' });
    const card = await until(() => w.guild.posts[0]);
    await expectNoSecondAttempt({
      ask: (member) => member.press(card, 'Jogar'),
      lose: (member, board) => member.press(board, 'Desistir'),
      refusal: 'já jogou todas as rodadas',
    });
  });
});
