import { expect } from 'chai';
import {
  categoryNames,
  categoryToken,
  entriesOf,
  findCategory,
  makeDictionary,
} from '../../src/dictionary/dictionary.js';

const own = (word, category = null) => ({ word, category, level: null, clue: null });
const wordsIn = (dictionary, filter) => entriesOf(dictionary, filter).map(({ word }) => word);
const untouched = makeDictionary([], []);

describe('a built-in word that is never drawn', () => {
  it('is in no pool', () => {
    expect(wordsIn(untouched, {})).to.include('AVÓ').and.not.include('AVÔ');
    expect(wordsIn(untouched, { level: 'dificil' })).to.not.include('AFOXÉ');
    expect(categoryNames(untouched)).to.not.include('palavras de ligação');
  });

  it('is drawn, with its clue and level, in a server that adds it', () => {
    const [entry] = entriesOf(makeDictionary([own('AFOXÉ')], []), { ownOnly: true, level: 'dificil' });
    expect(entry.word).to.equal('AFOXÉ');
    expect(entry.clue).to.be.a('string');
  });
});

describe('a former category', () => {
  it('is found by its name and by its token, but is not suggested', () => {
    for (const name of ['ideias', 'ações', 'qualidades', 'sociedade', 'objetos', 'roupas']) {
      expect(findCategory(untouched, name.toUpperCase())).to.equal(name);
      expect(findCategory(untouched, categoryToken(name))).to.equal(name);
      expect(wordsIn(untouched, { category: name }).length).to.be.above(80);
      expect(categoryNames(untouched)).to.not.include(name);
    }
  });

  it('takes in the words that a server files under it, and loses only those hidden', () => {
    const dictionary = makeDictionary([own('XPQZ', 'Roupas'), own('SAIA', 'semana 1'), own('MEIA')], ['CAMISA']);
    const words = wordsIn(dictionary, { category: 'roupas' });
    expect(['XPQZ', 'SAIA', 'MEIA', 'CAMISA', 'CALÇA'].filter((word) => words.includes(word))).to.deep.equal([
      'XPQZ',
      'SAIA',
      'MEIA',
      'CALÇA',
    ]);
  });
});
