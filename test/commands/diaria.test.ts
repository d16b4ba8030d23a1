import { expect } from 'chai';
import { useWorld } from '../support/world.js';

const GAMES = ['palavra', 'dueto', 'quarteto'];

describe('/diaria', () => {
  const w = useWorld();

  async function wordsOf(jogo) {
    const spy = w.guild.member('Espiã');
    const board = await spy.giveUp(await spy.type('/diaria', { jogo }));
    return /eram? (.*)\./.exec(board.text)[1].split(/, | e /);
  }

  async function win(member, jogo) {
    let board;
    for (const chute of await wordsOf(jogo)) board = await member.type('/diaria', { jogo, chute });
    return board;
  }

  it('shows the state of each of today’s three games, with a button that opens it', async () => {
    await win(w.ana, 'palavra');
    await w.ana.type('/diaria', { jogo: 'quarteto', chute: 'aulas' });
    const overview = await w.ana.type('/diaria');
    expect(overview.text)
      .to.include('Palavra do dia nº 1: acertou em 1 tentativa! Sequência: 1 dia.')
      .and.include('Dueto do dia: ainda não jogou.')
      .and.include('Quarteto do dia nº 1: em andamento, com 1 chute.');
    expect((await w.ana.press(overview, 'Quarteto do dia')).text).to.include('AULAS');
  });

  it('gives the whole server the same words, and no word to two games, though all are asked for at once', async () => {
    await w.guild.onlyWords('xpqza, xpqzb, xpqzc, xpqzd, xpqze, xpqzf, xpqzg');
    const [first, again] = await Promise.all([1, 2].map(() => Promise.all(GAMES.map(wordsOf))));
    expect(again).to.deep.equal(first);
    expect(first.map(({ length }) => length)).to.deep.equal([1, 2, 4]);
    expect(new Set(first.flat()).size).to.equal(7);
  });

  it('plays a bare guess in the game under way, or else in the next unplayed, until none is left', async () => {
    const titles = [];
    for (const jogo of GAMES) {
      for (const chute of await wordsOf(jogo))
        titles.push(/### (\w+)/.exec((await w.ana.type('/diaria', { chute })).text)[1]);
      w.wait(11);
    }
    expect(titles.join()).to.equal('Palavra,Dueto,Dueto,Quarteto,Quarteto,Quarteto,Quarteto');
    const crossword = await w.ana.type('/diaria', { chute: 'aulas' });
    expect(crossword.text).to.include('Cruzadas do dia');
    await w.ana.giveUp(crossword);
    expect((await w.ana.type('/diaria', { chute: 'aulas' })).text).to.include('já terminou todos');
  });

  it('is the same game as /palavra modo:diaria, while modo:dueto stays free play', async () => {
    await w.ana.type('/palavra', { modo: 'diaria', chute: 'aulas' });
    expect((await w.ana.type('/diaria', { jogo: 'palavra' })).text).to.include('AULAS');
    await w.ana.type('/diaria', { jogo: 'dueto', chute: 'reajo' });
    expect((await w.ana.type('/palavra', { modo: 'dueto' })).text)
      .to.include('### Dueto\n')
      .and.not.include('REAJO');
  });

  it('numbers each game, and keeps its streak and statistics apart', async () => {
    w.at('2041-03-04T15:00:00Z');
    await win(w.ana, 'dueto');
    w.at('2041-03-05T15:00:00Z');
    expect((await win(w.ana, 'dueto')).text)
      .to.include('Dueto do dia nº 2')
      .and.include('Sequência: 2 dias');
    expect((await win(w.ana, 'quarteto')).text)
      .to.include('Quarteto do dia nº 1')
      .and.include('Sequência: 1 dia');
    expect((await w.ana.type('/stats', { jogo: 'dueto-diario' })).text)
      .to.include('2 partidas')
      .and.include('Tentativas 2: 100%');
    expect((await w.ana.type('/stats', { jogo: 'dueto' })).text).to.include('ainda não terminou');
  });

  it('says where the player stands so far, and offers the next game', async () => {
    const [word] = await wordsOf('palavra');
    await w.bia.guess(await w.bia.type('/diaria', { chute: 'aulas' }), word);
    const board = await w.ana.type('/diaria', { chute: word });
    expect(board.text).to.include('Você está em 1º lugar entre 3 pessoas.').and.not.include('Bia');
    expect((await w.ana.press(board, 'Dueto do dia')).text).to.include('Dueto do dia nº 1');
  });

  it('gives a result as plain text, with no letter and no Markdown', async () => {
    const copy = await w.ana.press(await win(w.ana, 'dueto'), 'Copiar');
    expect(copy.isPrivate).to.equal(true);
    expect(copy.body.content).to.match(
      /^Joguei Dueto do dia nº 1 no Verbete e acertei em 2 tentativas\.\n🟩{5}\s[🟩🟨⬛]{5}\n(▪️){5}\s🟩{5}\n\nSequência: 1 dia\.$/u,
    );
  });

  it('takes a difficulty for the one word, and explains that the others have none', async () => {
    expect((await w.ana.type('/diaria', { rigoroso: true })).text)
      .to.include('Palavra do dia')
      .and.include('modo rigoroso');
    expect((await w.ana.type('/diaria', { jogo: 'dueto', dificil: true })).text).to.include('uma palavra por vez');
  });
});
