import { expect } from 'chai';
import fc from 'fast-check';
import { forcaRules } from '../../src/games/forca/rules.js';
import { foldPhrase } from '../../src/base/letters.js';
import { check, play, roundOf, wordOf } from '../support/round.js';

describe('the rules of Forca', () => {
  it('takes the whole word with or without its signs', () => {
    for (const text of ['copo-d’água', 'COPO DAGUA', 'copodagua']) {
      expect(forcaRules.outcome(play(forcaRules, roundOf("COPO-D'ÁGUA"), [text])), text).to.equal('won');
    }
  });

  it('is won by the word’s own letters, in any order and however often they are repeated', () => {
    check(
      fc.property(wordOf(4), wordOf(3), (first, second) => {
        const round = play(forcaRules, roundOf(`${first}-${second}`), [...second, ...second, ...first]);
        expect(forcaRules.outcome(round)).to.equal('won');
        expect(forcaRules.tally(round)).to.deep.equal({ tries: new Set(foldPhrase(first + second)).size, misses: 0 });
      }),
    );
  });

  it('shows only what was guessed, and stops at six errors, whatever is typed', () => {
    check(
      fc.property(wordOf(8), fc.array(fc.string({ maxLength: 1 }), { maxLength: 80, size: 'max' }), (word, texts) => {
        const round = play(forcaRules, roundOf(word), texts);
        const { mask, errors } = forcaRules.board(round);
        expect(errors).to.be.at.most(6);
        for (const shown of mask.filter(Boolean)) expect(texts.map(foldPhrase)).to.include(foldPhrase(shown));
      }),
    );
  });
});
