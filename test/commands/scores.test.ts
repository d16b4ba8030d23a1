import { expect } from 'chai';
import { until } from '../support/until.js';
import { manyWords } from '../support/words.js';
import { useWorld } from '../support/world.js';

const MISSES = ['aulas', 'reajo', 'atire', 'fugiu', 'comeu', 'bebeu'];

describe('/stats and /ranking', () => {
  const w = useWorld();

  async function play(member, tries, options = {}) {
    const board = await member.type('/palavra', options);
    return member.guess(board, ...[...MISSES.slice(0, tries - 1), await w.secretOf(member.id)].slice(0, 6));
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

  it('ranks 200 points of free play a day, beside the dailies and editors’ challenges, and says what it leaves out', async () => {
    w.at('2041-03-04T15:00:00Z');
    for (let game = 0; game < 3; game++) expect((await play(w.ana, 1)).text).not.to.include('ranking');
    expect((await play(w.ana, 1)).text).to.include('desta contam só 20');
    expect((await play(w.ana, 1)).text).to.include('esta não conta nele');
    expect((await play(w.ana, 1, { modo: 'diaria' })).text).to.include('+160 pontos (100 de bônus)');
    await w.admin.type('/desafio', { jogo: 'forca', palavras: 'uva' });
    await w.ana.guess(await w.ana.press(await until(() => w.guild.posts[0]), 'Jogar'), 'uva');
    expect((await w.ana.type('/ranking')).text).to.include('Ana: 420 pontos');
    expect((await w.ana.type('/ranking', { jogo: 'diaria' })).text).to.include('Ana: 160 pontos');
    expect((await w.ana.type('/stats')).text).to.include('520 pontos');
    expect((await w.admin.type('/relatorio')).text).to.include('Ana: 7 partidas, 7 vitórias, 420 pontos');

    const board = await w.bia.type('/forca', { modo: 'canal' });
    await w.ana.guess(board, await w.secretOf(w.guild.channelId));
    expect(board.text).to.include('Vitória de Ana').and.include('e Ana já chegou lá');
  });

  it('takes nothing from the day’s 200 points of free play for a daily that was played first', async () => {
    w.at('2041-03-04T15:00:00Z');
    await play(w.ana, 1, { modo: 'diaria' });
    for (let game = 0; game < 4; game++) await play(w.ana, 1);
    expect((await w.ana.type('/ranking')).text).to.include('Ana: 360 pontos');
  });

  it('puts two dailies won at the last try above any grinding', async () => {
    w.at('2041-03-04T15:00:00Z');
    for (let game = 0; game < 12; game++) await play(w.ana, 1);
    await play(w.bia, 6, { modo: 'diaria' });
    const dueto = await w.bia.type('/diaria', { jogo: 'dueto' });
    const { secrets } = await w.db.dailyWord.findFirst({ where: { serverId: w.guild.id, variant: 'dueto' } });
    await w.bia.guess(dueto, ...MISSES.slice(0, 5), ...secrets.map(({ word }) => word));
    expect((await w.ana.type('/ranking')).text)
      .to.include('1º Bia: 220 pontos')
      .and.include('2º Ana: 200 pontos');
  });

  it('does not rank a draw among fewer than twenty words, and says so, in a channel too', async () => {
    await w.admin.type('/dicionario add', { palavra: manyWords(19).join(), categoria: 'curta' });
    const win = async (member, ownerId, options) =>
      member.guess(await member.type('/forca', { categoria: 'curta', ...options }), await w.secretOf(ownerId));
    expect((await win(w.ana, w.ana.id)).text)
      .to.include('+60 pontos')
      .and.include('menos de 20 palavras');
    expect((await win(w.ana, w.guild.channelId, { modo: 'canal' })).text).to.include('menos de 20 palavras');
    expect((await w.ana.type('/ranking')).text).to.include('Ninguém pontuou');

    await w.admin.type('/dicionario add', { palavra: 'xpqzw', categoria: 'curta' });
    expect((await win(w.bia, w.bia.id)).text).not.to.include('menos de 20');
    expect((await w.bia.type('/ranking')).text).to.include('1º Bia: 60 pontos');
  });

  it('tells namesakes apart, in the ranking and in the report', async () => {
    const other = w.guild.member('Ana');
    for (const member of [w.ana, other, w.bia]) await play(member, 1);
    for (const { text } of [await w.bia.type('/ranking'), await w.admin.type('/relatorio')])
      expect(text).to.include(`Ana (${w.ana.handle}):`).and.include(`Ana (${other.handle}):`).and.include('Bia:');
  });

  it('gives no place to somebody with no points', async () => {
    await play(w.ana, 7);
    expect((await w.ana.type('/ranking')).text)
      .to.include('Ninguém pontuou')
      .and.include('Vença uma partida para entrar');
    expect((await w.ana.type('/stats')).text).not.to.include('lugar');
  });

  it('ranks today alone, and posts a ranking for everyone to see', async () => {
    w.at('2041-03-04T15:00:00Z');
    await play(w.ana, 1);
    w.at('2041-03-05T15:00:00Z');
    await play(w.bia, 2);
    const own = await w.ana.press(await w.ana.type('/ranking', { periodo: 'hoje' }), 'Publicar');
    expect(own.labels).to.deep.equal([]);
    const posted = await until(() => w.guild.posts[0]);
    expect(posted.isPrivate).to.equal(false);
    expect(posted.text).to.match(/^### Ranking: hoje\n1º Bia: 50 pontos 🥇\n-# Publicado por Ana\.$/);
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
