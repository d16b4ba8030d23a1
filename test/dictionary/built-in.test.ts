import { expect } from 'chai';
import { categoryNames, entriesOf, makeDictionary } from '../../src/dictionary/dictionary.js';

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
