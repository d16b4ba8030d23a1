import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const CHANNEL = { modo: 'canal' };

describe('the word filter', () => {
  const w = useWorld();

  it('keeps an insult off a channel’s hangman, at no cost, whatever its length', async () => {
    await w.guild.onlyWords('girafa');
    const board = await w.bia.type('/forca', CHANNEL);
    for (const chute of [
      'o admin deste servidor é um otário',
      'otário',
      'o t a r i o',
      'o tário',
      'otá-rio',
      'o admin é feio',
    ]) {
      const answer = await w.ana.guess(board, chute);
      expect(answer.isPrivate).to.equal(true);
      expect(answer.text).to.match(/não pode aparecer para o grupo|não tem o tamanho da palavra/);
    }
    expect(board.edits).to.equal(0);
    expect((await w.ana.guess(board, 'macaco')).text)
      .to.include('5 de 6')
      .and.include('MACACO');
  });

  it('keeps a crude guess off a channel’s Palavra, and leaves a private one alone', async () => {
    await w.guild.onlyWords('carro');
    const board = await w.bia.type('/palavra', CHANNEL);
    expect((await w.ana.guess(board, 'merda')).text).to.include('não pode aparecer');
    expect((await w.ana.type('/palavra', { modo: 'livre', chute: 'merda' })).text).to.include('MERDA');
    expect(board.edits).to.equal(0);
  });

  it('refuses a member’s challenge with a crude word or clue, and passes words that only look like one', async () => {
    for (const options of [{ palavras: 'uva, merda' }, { palavras: 'uva', dica: 'Só um otário erra.' }]) {
      expect((await w.ana.type('/desafio', { jogo: 'forca', ...options })).text).to.include('palavrão');
    }
    expect(w.guild.posts).to.have.length(0);
    expect(
      (await w.ana.type('/desafio', { jogo: 'forca', palavras: 'computador, disputa, pica-pau' })).text,
    ).to.include('publicado');
  });

  it('never filters an editor’s words, and can be turned off', async () => {
    expect((await w.admin.type('/desafio', { jogo: 'forca', palavras: 'otário' })).text).to.include('publicado');
    await w.guild.onlyWords('idiota');
    expect((await w.ana.guess(await w.bia.type('/forca', CHANNEL), 'idiota')).text).to.include('Palavra encontrada!');
    await w.admin.type('/servidor', { filtro: false });
    expect((await w.ana.type('/desafio', { jogo: 'forca', palavras: 'merda' })).text).to.include('publicado');
  });

  it('does not repeat a crude nickname', async () => {
    await w.guild.member('Admin otário').type('/desafio', { jogo: 'forca', palavras: 'uva' });
    expect((await until(() => w.guild.posts[0])).text).to.include('Admin *** preparou');
  });
});
