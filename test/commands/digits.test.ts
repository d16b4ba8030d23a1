import { expect } from 'chai';
import { useWorld } from '../support/world.js';

describe('a word with digits or full stops', () => {
  const w = useWorld();
  async function play(command, palavra) {
    await w.admin.type('/dicionario add', { palavra });
    return w.ana.type(command, { categoria: 'servidor' });
  }

  it('shows them from the start in Forca, and is won by its letters alone', async () => {
    const board = await play('/forca', 'H2O');
    expect(board.text).to.include('Palavra: _ 2 _');
    expect((await w.ana.guess(board, 'h', 'o')).text).to.include('Palavra encontrada!');
  });

  it('refuses a guess with other digits, at no cost', async () => {
    const board = await play('/forca', 'H2O');
    expect((await w.ana.guess(board, 'h3o')).text)
      .to.include('Isso não é uma letra')
      .and.not.include('incorreta');
  });

  for (const command of ['/forca', '/destaque']) {
    for (const [word, guess] of [
      ['H2O', 'h2o'],
      ['H2O', 'ho'],
      ['1ª Guerra', '1ª guerra'],
      ['1ª Guerra', 'guerra'],
      ['D. Pedro II', 'D. Pedro II'],
      ['D. Pedro II', 'dpedroii'],
    ]) {
      it(`takes “${guess}” for ${word} in ${command}`, async () => {
        expect((await w.ana.guess(await play(command, word), guess)).text).to.include('+60 pontos');
      });
    }
  }

  it('does not suit Palavra', async () => {
    expect((await play('/palavra', 'H2SO4, E.U.A')).text).to.include('Não há nenhuma palavra que sirva');
    expect((await w.admin.type('/desafio', { jogo: 'palavra', palavras: 'H2SO4' })).text).to.include('nem número');
  });
});
