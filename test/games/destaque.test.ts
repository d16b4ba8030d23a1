import { expect } from 'chai';
import fc from 'fast-check';
import { destaqueRules } from '../../src/games/destaque/rules.js';
import { ANA, check, roundOf, wordOf } from '../support/round.js';

const shown = (round) =>
  destaqueRules
    .board(round)
    .mask.map((letter) => letter ?? '_')
    .join('');

describe('the rules of Destaque', () => {
  it('reads a stored seed as it always has', () => {
    expect([0, 1, 2, 3, 4].map((seed) => shown(roundOf('ABACAXI', [], { seed })))).to.deep.equal([
      'A_A_A__',
      '_B_____',
      '___C___',
      '_____X_',
      '______I',
    ]);
    expect(shown(roundOf('ABACAXI', ['ZZZZZZZ'], { seed: 13 }))).to.equal('___C_X_');
  });

  describe('at the hard level', () => {
    const secrets = [{ word: 'ABACAXI', clue: 'Tem coroa.' }];
    const clue = (rest) => destaqueRules.board({ ...roundOf('ABACAXI', [], rest), secrets }).clue;

    it('gives a race its clue with the middle letter', () => {
      const race = { audience: { isCrowd: true }, options: { level: 'dificil', seconds: 60 } };
      expect([0, 1, 2].map((hints) => clue({ ...race, hints }))).to.deep.equal([null, null, 'Tem coroa.']);
    });
  });

  it('refuses a shown letter in a hidden place', () => {
    expect(destaqueRules.judge(roundOf('ABACAXI'), { text: 'abacaxa', by: ANA })).to.deep.equal({
      refusal: { code: 'extraLetter', letter: 'A', place: 7 },
    });
  });

  it('always hides a letter, never hides one again, and always takes the secret', () => {
    check(
      fc.property(
        wordOf(7).filter((word) => destaqueRules.suits({ word })),
        fc.nat(),
        fc.nat(4),
        (word, seed, misses) => {
          const [before, after] = [misses, misses + 1].map((count) => roundOf(word, Array(count).fill('Z'), { seed }));
          expect(shown(after))
            .to.include('_')
            .and.match(new RegExp(shown(before).replaceAll('_', '.')));
          expect(destaqueRules.judge(after, { text: word.toLowerCase(), by: ANA })).to.deep.equal({ guess: word });
        },
      ),
    );
  });

  it('spreads a race’s hints over its time, five seconds apart at least', () => {
    const times = (seconds) =>
      destaqueRules.hintTimes(roundOf('ABACAXI', [], { audience: { isCrowd: true }, options: { seconds } }));
    expect([times(60), times(10)]).to.deep.equal([[15, 30, 45], [5]]);
  });
});
