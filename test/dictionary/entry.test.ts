import { expect } from 'chai';
import fc from 'fast-check';
import { tidy } from '../../src/base/letters.js';
import { parseEntry } from '../../src/words/entry.js';
import { check } from '../support/round.js';

describe('an entry', () => {
  it('is spelt in composed capitals, with plain signs and single spaces', () => {
    expect(parseEntry({ word: ' olho\u00a0 d’a\u0301gua ', level: 'MÉDIO' })).to.deep.equal({
      entry: { word: "OLHO D'ÁGUA", category: null, level: 'medio', clue: null },
    });
  });

  it('can have digits and full stops, but not the one that ends a list', () => {
    const spelt = (word) => parseEntry({ word }).entry.word;
    const typed = ['H₂O', 'd. Pedro II', 'covid-19', '14-bis', 'a.C.', 'rato.'];
    expect(typed.map(spelt)).to.deep.equal(['H2O', 'D. PEDRO II', 'COVID-19', '14-BIS', 'A.C.', 'RATO']);
  });

  it('has a letter, no symbol, and signs only between letters or digits', () => {
    for (const word of ['-ar', 'ar-', 'a--r', '1822', '3.14', '.com', 'e...', 'c++', 'søl', 'дом', 'q\u0301a'])
      expect(parseEntry({ word }), word).to.deep.equal({ problem: 'notLetters' });
  });

  it('is tidied once and for all', () => {
    const text = fc.string({ unit: fc.constantFrom('e', '\u200b', '\u0301', ' ', '\n', '\u0000', '\ud83d') });
    check(fc.property(text, (typed) => void expect(tidy(tidy(typed))).to.equal(tidy(typed))));
  });
});
