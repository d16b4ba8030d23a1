import { expect } from 'chai';
import { makeDictionary } from '../../src/dictionary/dictionary.js';
import { poolOf } from '../../src/formats/pool.js';
import { forca } from '../../src/games/forca/index.js';
import { palavra } from '../../src/games/palavra/index.js';
import { wordsOf } from '../../src/games/rules.js';
import { everydayWords } from '../../src/words/built-in.js';
import { useWorld } from '../support/world.js';

const UNFAIR = ['PÍTON', 'GLOTE', 'JOULE', 'CAIRO', 'BELÉM', 'CRUSH', 'SHOYU', 'BUSÃO', 'OUROS', 'PAZES'];
const pool = (kind, options, own = []) => wordsOf(poolOf(makeDictionary(own, []), kind, options, false));

describe('a word drawn with no clue or category', () => {
  const w = useWorld();

  it('is an everyday one, whatever its length or level', () => {
    expect(pool(palavra, {}).sort()).to.deep.equal([...everydayWords].sort());
    expect(UNFAIR.filter((word) => everydayWords.has(word))).to.deep.equal([]);
    expect(pool(palavra, { letters: 5, level: 'dificil' }))
      .to.include('RIGOR')
      .and.not.include('GLOTE');
  });

  it('can be any once a category or a clue comes with it', () => {
    expect(pool(forca, {})).to.include.members(UNFAIR);
    expect(pool(palavra, { showsClues: true })).to.include.members(UNFAIR);
    expect(pool(palavra, { category: 'geografia' })).to.include('CAIRO');
    expect(pool(forca, {})).to.not.include('SÍMIO').and.not.include('SINHÁ');
  });

  it('can be any of the server’s own', () => {
    expect(pool(palavra, {}, [{ word: 'GLOTE', category: 'aula', level: null, clue: null }])).to.include('GLOTE');
  });

  it('is an everyday one in a daily, even if the server has a rarer built-in word in a list', async () => {
    await w.admin.type('/dicionario add', { palavra: 'glote', categoria: 'aula' });
    const data = [...everydayWords].map((word) => ({ serverId: w.guild.id, ownerId: 'diaria', word, pass: 1 }));
    await w.db.seen.createMany({ data });
    await w.ana.type('/palavra', { modo: 'diaria' });
    const { secrets } = await w.db.game.findFirstOrThrow({ where: { serverId: w.guild.id } });
    expect(everydayWords).to.include(secrets[0].word);
  });
});
