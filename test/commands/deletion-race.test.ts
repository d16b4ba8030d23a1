import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('deleting one’s data while asking for a word', () => {
  const w = useWorld();

  /** For each member: loses the attempt, deletes and asks again a few milliseconds apart, then asks once more. */
  async function lastAnswers(ask, lose) {
    const answers = [];
    for (const [index, member] of w.guild.members(16).entries()) {
      await lose(member, await ask(member));
      const confirmation = await member.press(await member.type('/preferencias'), 'Apagar meus dados');
      await Promise.all([
        sleep(Math.max(0, 8 - index)).then(() => member.press(confirmation, confirmation.labels[0])),
        sleep(Math.max(0, index - 8)).then(() => ask(member)),
      ]);
      expect(confirmation.text).to.include('foram apagados');
      answers.push((await ask(member)).text);
    }
    return answers;
  }

  it('gives no second attempt at the daily word', async () => {
    const answers = await lastAnswers(
      (member) => member.type('/palavra', { modo: 'diaria' }),
      async (member, board) => member.press(await member.press(board, 'Desistir'), 'Confirmar'),
    );
    for (const text of answers) expect(text).to.include('já jogou hoje');
    expect(await w.db.game.count({ where: { serverId: w.guild.id } })).to.equal(0);
  });

  it('gives no second attempt at a challenge', async () => {
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'uva, pera' });
    const card = await until(() => w.guild.posts[0]);
    const answers = await lastAnswers(
      (member) => member.press(card, 'Jogar'),
      (member, board) => member.press(board, 'Desistir'),
    );
    for (const text of answers) expect(text).to.include('já jogou este desafio');
    expect(await w.db.game.count({ where: { serverId: w.guild.id } })).to.equal(0);
  });
});
