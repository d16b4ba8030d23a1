import { expect } from 'chai';
import { GAMES } from '../../src/games/index.js';
import { eco } from '../support/eco.js';
import { until } from '../support/until.js';
import { ownWorld, useWorld } from '../support/world.js';

describe('a fourth game, added to the list', () => {
  const w = useWorld(ownWorld({ kinds: [...GAMES, eco] }));
  beforeEach(() => w.guild.onlyWords('abacaxi'));

  it('is played freely with an option of its own, which a switch and the next game keep', async () => {
    await w.ana.type('/eco');
    const board = await w.ana.press(await w.ana.type('/eco', { dobro: true }), 'Desistir e começar outra');
    expect(board.text).to.include('em dobro').and.include('Eco: IXACABA');
    expect((await w.ana.guess(board, 'abacaxi', 'abacaxi abacaxi')).text).to.include('Você acertou em 2 tentativas!');
    expect((await w.ana.press(board, 'Jogar outra')).text).to.include('em dobro');
    expect((await w.ana.type('/stats', { jogo: 'eco' })).text).to.include('Tentativas 2: 100%');
  });

  it('has a daily of its own, beside the others', async () => {
    await w.ana.type('/palavra', { modo: 'diaria', chute: 'aulas' });
    const board = await w.ana.type('/eco', { modo: 'diaria', dobro: true });
    expect(board.text).to.include('Eco do dia nº 1').and.include('em dobro').and.not.include('AULAS');
    expect((await w.ana.guess(board, 'abacaxiabacaxi')).text).to.include('Sequência: 1 dia');
    expect((await w.ana.type('/diaria')).text).to.include('Eco do dia nº 1: acertou em 1 tentativa!');
    expect((await w.ana.type('/ranking', { jogo: 'eco-diario' })).text).to.include('1º Ana');
  });

  it('is played by a channel', async () => {
    const board = await w.ana.type('/eco', { modo: 'canal' });
    expect(board.isPrivate).to.equal(false);
    await w.ana.guess(board, 'uva');
    expect((await w.bia.guess(board, 'abacaxi')).text)
      .to.include('Eco em grupo')
      .and.include('Vitória de Bia: +50');
  });

  it('is played in a challenge', async () => {
    await w.admin.type('/desafio', { jogo: 'eco', palavras: 'uva' });
    const board = await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar');
    expect(board.text).to.include('Desafio de Eco').and.include('AVU');
    expect((await w.ana.press(await w.ana.guess(board, 'uva'), 'Resultado')).text).to.include('Ana: 60 pontos');
  });
});
