import { tidy } from '../../src/base/letters.js';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseEntry } from '../../src/dictionary/entry.js';
import { check } from '../support/round.js';

describe('an entry', () => {
  it('is spelt in composed capitals, with plain signs and single spaces', () => {
    expect(parseEntry({ word: ' olho\u00a0 d’a\u0301gua ', level: 'MÉDIO' })).to.deep.equal({
      entry: { word: "OLHO D'ÁGUA", category: null, level: 'medio', clue: null },
    });
  });

  it('has letters only, with signs only between them', () => {
    for (const word of ['-ar', 'ar-', 'a--r', 'h2o', 'søl', 'дом', 'q\u0301a'])
      expect(parseEntry({ word }), word).to.deep.equal({ problem: 'notLetters' });
  });

  it('is tidied once and for all', () => {
    const text = fc.string({ unit: fc.constantFrom('e', '\u200b', '\u0301', ' ', '\n', '\u0000', '\ud83d') });
    check(fc.property(text, (typed) => void expect(tidy(tidy(typed))).to.equal(tidy(typed))));
  });
});
