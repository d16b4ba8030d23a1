import { expect } from 'chai';
import { until } from '../support/until.js';
import { useWorld } from '../support/world.js';

const maskOf = (board) => /Palavra: (.*)/.exec(board.text)[1].replaceAll(' ', '');
/** A guess that fits the letters shown, and is wrong. */
const miss = (board, filler) => maskOf(board).replaceAll('_', filler);

describe('/destaque', () => {
  const w = useWorld();
  beforeEach(() => w.guild.onlyWords('abacaxi', { dica: 'Tem coroa.' }));

  it('shows one letter wherever it occurs, the category, the clue and what the round is worth', async () => {
    const board = await w.ana.type('/destaque');
    expect(maskOf(board)).to.be.oneOf(['A_A_A__', '_B_____', '___C___', '_____X_', '______I']);
    expect(board.text)
      .to.include('Categoria: frutas')
      .and.include('Dica: Tem coroa.')
      .and.include('Vale 60 pontos')
      .and.not.include('<t:');
    await w.ana.guess(board, miss(board, 'z'));
    expect(board.text).to.include('Não é').and.include('Vale 50 pontos');
    expect((await w.ana.guess(board, 'Abacaxí')).text).to.include('+50 pontos. Seu total: 50 pontos');
  });

  it('highlights its letters without tiles, and in words', async () => {
    const { markdown } = await w.ana.type('/destaque');
    expect(markdown).to.match(/^Palavra: .*\*\*([A-Z])\*\*.*\n🟩 Em destaque: \*\*\1\*\*$/mu);
    await w.ana.type('/preferencias', { visual: 'texto' });
    expect((await w.ana.type('/destaque')).text).to.match(/7 letras; em destaque: [A-Z] na/);
  });

  it('reveals a letter for each miss, never the last, and is lost on the sixth', async () => {
    const board = await w.ana.type('/destaque');
    const shown = [];
    for (const filler of 'zwkyqj') {
      await w.ana.guess(board, miss(board, filler));
      shown.push(new Set(maskOf(board).replaceAll('_', '')).size);
    }
    expect(shown).to.deep.equal([2, 3, 4, 4, 4, 4]);
    expect(board.text).to.include('A palavra era ABACAXI.');
  });

  it('explains a guess of the wrong length, a repeat and a contradiction, at no cost', async () => {
    const board = await w.ana.type('/destaque');
    const first = miss(board, 'z');
    await w.ana.guess(board, first);
    for (const [guess, why] of [
      ['uva', 'tem 7 letras'],
      [first, 'já tentou essa'],
      ['zzzzzzz', 'não combina'],
    ]) {
      expect((await w.ana.guess(board, guess)).text)
        .to.include(why)
        .and.include('Vale 50 pontos');
    }
  });

  it('counts a game given up before any guess as a loss', async () => {
    expect((await w.ana.giveUp(await w.ana.type('/destaque'))).text).to.include('ABACAXI');
    expect((await w.ana.type('/stats')).text).to.include('Não acertou: 100%');
  });

  it('judges a guess by when it was sent', async () => {
    const [anas, bias] = [await w.ana.type('/destaque', { tempo: 30 }), await w.bia.type('/destaque', { tempo: 30 })];
    expect(anas.text).to.match(/O tempo acaba <t:\d+:R>/);
    w.wait(31);
    w.ana.lagMs = 9000;
    expect((await w.ana.guess(anas, 'abacaxi')).text).to.include('Você acertou');
    expect((await w.bia.guess(bias, 'abacaxi')).text).to.include('O tempo acabou.');
  });

  it('holds the clue back for two misses at the hard level, in the next game too', async () => {
    await w.admin.type('/dicionario editar', { palavra: 'abacaxi', nivel: 'dificil' });
    const board = await w.ana.type('/destaque', { nivel: 'dificil' });
    expect(board.text).to.include('depois de 2 erros').and.not.include('Tem coroa.');
    await w.ana.guess(board, miss(board, 'z'));
    expect(board.text).to.include('depois de mais um erro').and.not.include('Tem coroa.');
    await w.ana.guess(board, miss(board, 'w'));
    expect(board.text).to.include('Dica: Tem coroa.').and.not.include('só aparece');
    await w.ana.guess(board, 'abacaxi');
    expect((await w.ana.press(board, 'Jogar outra')).text).to.include('depois de 2 erros');
  });

  describe('as a race', () => {
    it('has exactly one winner among thirty right answers at once', async () => {
      const board = await w.admin.type('/destaque', { modo: 'canal' });
      const members = w.guild.members(30);
      const form = await members[0].openForm(board, 'Chutar');
      await Promise.all(members.map((member) => member.submit(board, form, { chute: 'abacaxi' })));
      const results = await w.db.result.findMany({ where: { serverId: w.guild.id } });
      expect(results).to.have.length(1);
      expect(board.text).to.include(
        `Vitória de ${members.find(({ id }) => id === results[0].userId).name}: +60 pontos`,
      );
    });

    it('gives each member six private tries that reveal nothing', async () => {
      const board = await w.admin.type('/destaque', { modo: 'canal' });
      for (const filler of 'zwkyqj') expect((await w.ana.guess(board, miss(board, filler))).isPrivate).to.equal(true);
      expect((await w.ana.guess(board, 'abacaxi')).text).to.include('já usou suas 6 tentativas');
      expect(board.edits).to.equal(0);
      await w.bia.guess(board, miss(board, 'z'));
      await w.bia.type('/destaque', { chute: 'abacaxi' });
      await until(() => board.text.includes('Vitória de Bia: +50 pontos'));
    });

    it('counts six of a member’s guesses sent at once, and keeps a crowd’s misses out of the game’s row', async () => {
      const board = await w.admin.type('/destaque', { modo: 'canal' });
      const form = await w.ana.openForm(board, 'Chutar');
      const send = (member, filler) => member.submit(board, form, { chute: miss(board, filler) });
      const answers = await Promise.all([...'zzwkyqjhg'].map((filler) => send(w.ana, filler)));
      expect(answers.filter(({ text }) => text.includes('Não é'))).to.have.length(6);
      for (const { text } of await Promise.all(w.guild.members(40).map((member) => send(member, 'z'))))
        expect(text).to.include('ainda tem 5');
      expect((await w.db.game.findFirst({ where: { serverId: w.guild.id } })).moves).to.deep.equal([]);
    });

    it('does not let a late guess shut out one that was sent in time', async () => {
      const board = await w.admin.type('/destaque', { modo: 'canal' });
      w.wait(60.5);
      expect((await w.ana.guess(board, 'abacaxi')).text).to.include('depois do fim do tempo');
      w.bia.lagMs = 9000;
      expect((await w.bia.guess(board, 'abacaxi')).text).to.include('Vitória de Bia');
    });
  });
});

describe('leaving an untouched Destaque for another', () => {
  const w = useWorld();

  it('says beforehand that it is a defeat', async () => {
    await w.ana.type('/destaque');
    expect((await w.ana.type('/destaque', { nivel: 'facil' })).text).to.include('conta como derrota');
  });
});
