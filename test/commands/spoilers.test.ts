import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

describe('a clue or a category that holds the word', () => {
  const w = useWorld();
  const add = (palavra, categoria, dica) => w.admin.type('/dicionario add', { palavra, categoria, dica });

  for (const command of ['/palavra', '/forca', '/destaque']) {
    it(`does not give it away in ${command} until the end`, async () => {
      await add('pavão', 'pavões do parque', 'Os pavões abrem a cauda.');
      const board = await w.ana.type(command, { categoria: 'pavões do parque' });
      expect(board.text.match(/categoria:? … do parque/gi)).to.have.length(1);
      expect(board.text).not.to.include('pavões');
      expect(JSON.stringify(await w.ana.openForm(board, 'Chutar'))).not.to.include('pavões');
      expect((await w.ana.guess(board, 'pavao')).text).to.include('Os pavões abrem a cauda.');
    });
  }

  it('leaves the rest of the clue, and no category that is only the word', async () => {
    await add('xanflor', 'xanflores', 'As xanflores têm pétalas.');
    expect((await w.ana.type('/destaque', { categoria: 'xanflores' })).text)
      .to.include('Dica: As … têm pétalas.')
      .and.not.match(/categoria/i);
  });

  it('is not told to someone who asks for another game in the channel', async () => {
    await add('pavão', 'pavões do parque', 'Ave.');
    await w.admin.type('/forca', { modo: 'canal', categoria: 'pavões do parque' });
    expect((await w.ana.type('/forca', { modo: 'canal', categoria: 'frutas' })).text)
      .to.match(/categoria:? … do parque/i)
      .and.not.include('pavões');
  });

  it('is concealed in a challenge’s own clue', async () => {
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'cantar', dica: 'O galo cantou cedo.' });
    const card = await until(() => w.guild.posts[0]);
    expect((await w.ana.press(card, 'Jogar')).text).to.include('Dica: O galo … cedo.');
  });
});
