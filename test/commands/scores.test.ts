import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const MISSES = ['aulas', 'reajo', 'atire', 'fruta', 'mundo', 'piano'];

describe('/stats and /ranking', () => {
  const w = useWorld();
  beforeEach(() => w.guild.onlyWords('carro'));

  async function play(member, tries, options = {}) {
    let board;
    for (const chute of [...MISSES.slice(0, tries - 1), 'carro'].slice(0, 6))
      board = await member.type('/palavra', { ...options, chute });
    return board;
  }

  it('summarises the rounds, with a bar on each line', async () => {
    for (const tries of [5, 3, 7, 7, 6]) await play(w.ana, tries);
    const { text } = await w.bia.type('/stats', { membro: w.ana.id });
    expect(text)
      .to.include('Estatísticas de Ana')
      .and.include('5 partidas, 60% de vitórias, 70 pontos')
      .and.include('seguidas: 1 (melhor: 2)');
    expect(text.match(/(?<=[▰▱]{10} ).*/g)).to.deep.equal([
      'Tentativas 1: 0%',
      'Tentativas 2: 0%',
      'Tentativas 3: 20%',
      'Tentativas 4: 0%',
      'Tentativas 5: 20%',
      'Tentativas 6: 20%',
      'Não acertou: 40%',
    ]);
  });

  it('shares a place among ties, across pages, and always shows one’s own', async () => {
    await play(w.admin, 1);
    for (const member of w.guild.members(11)) await play(member, 2);
    await play(w.ana, 3);
    const ranking = await w.ana.type('/ranking');
    expect(ranking.text.match(/^\d+º/gm)).to.deep.equal(['1º', ...Array(9).fill('2º')]);
    expect(ranking.text).to.include('Você está em 13º lugar, com 40 pontos');
    expect((await w.ana.press(ranking, 'Próxima')).text.match(/^\d+º/gm)).to.deep.equal(['2º', '2º', '13º']);
    expect((await w.ana.type('/stats')).text).to.include('13º lugar');
  });

  it('ranks ten free games a day, beside the daily word and editors’ challenges', async () => {
    w.at('2041-03-04T15:00:00Z');
    for (let game = 0; game < 10; game++) await play(w.ana, 1);
    expect((await play(w.ana, 1)).text).to.include('O ranking conta só');
    await play(w.ana, 1, { modo: 'diaria' });
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'uva' });
    await w.ana.guess(await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar'), 'uva');
    expect((await w.ana.type('/ranking')).text).to.include('Ana: 720 pontos');
    expect((await w.ana.type('/ranking', { jogo: 'diaria' })).text).to.include('Ana: 60 pontos');
    expect((await w.ana.type('/stats')).text).to.include('780 pontos');
  });

  it('turns weeks and months in the server’s time zone', async () => {
    w.at('2041-04-01T02:59:00Z');
    await play(w.ana, 1);
    w.at('2041-04-01T03:01:00Z');
    await play(w.ana, 2);
    expect((await w.ana.type('/ranking')).text).to.include('Ana: 50 pontos');
    expect((await w.ana.type('/ranking', { periodo: 'semana' })).text).to.include('Ana: 50 pontos');
    expect((await w.ana.type('/ranking', { periodo: 'sempre' })).text).to.include('Ana: 110 pontos');
  });
});
