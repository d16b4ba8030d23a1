import { expect } from 'chai';
import fc from 'fast-check';
import { fold } from '../../src/base/letters.js';
import { palavraRules, score } from '../../src/games/palavra/rules.js';
import { winPoints } from '../../src/games/rules.js';
import { squares } from '../../src/screen/characters.js';
import { ANA, check, play, roundOf, wordOf } from '../support/round.js';

describe('the rules of Palavra', () => {
  for (const [secret, guess, marks] of [
    ['CLOUD', 'ALLOW', '⬛🟩⬛🟨⬛'],
    ['ROADS', 'FLURR', '⬛⬛⬛🟨⬛'],
    ['CARRO', 'ARARA', '🟨🟨⬛🟩⬛'],
    ['FALAR', 'FOGÃO', '🟩⬛⬛🟩⬛'],
    ['FALAR', 'foga\u0303o', '🟩⬛⬛🟩⬛'],
  ]) {
    it(`marks ${guess} against ${secret} as ${marks}`, () =>
      expect(squares(score(secret, guess), 'cores')).to.equal(marks));
  }

  it('marks a letter as many times as both words have it, and as correct exactly where it matches', () => {
    check(
      fc.property(wordOf(5), wordOf(5), (secret, guess) => {
        const marks = score(secret, guess);
        const [target, letters] = [[...fold(secret)], [...fold(guess)]];
        for (const [place, letter] of letters.entries()) {
          const times = (word) => word.filter((other) => other === letter).length;
          const marked = letters.filter((other, index) => other === letter && marks[index] !== 'absent').length;
          expect(marked).to.equal(Math.min(times(target), times(letters)));
          expect(marks[place] === 'correct').to.equal(target[place] === letter);
        }
      }),
    );
  });

  it('never downgrades a letter of the alphabet', () => {
    check(
      fc.property(wordOf(5), fc.array(wordOf(5), { minLength: 1, maxLength: 6 }), (secret, guesses) => {
        const [before, after] = [guesses.slice(0, -1), guesses].map(
          (some) => palavraRules.board(roundOf(secret, some)).grids[0].keyboard,
        );
        const worth = (mark) => ['absent', 'present', 'correct'].indexOf(mark);
        for (const [letter, mark] of Object.entries(before)) expect(worth(after[letter])).to.be.at.least(worth(mark));
        expect(after).to.have.all.keys([...new Set(fold(guesses.join('')))]);
      }),
    );
  });

  it('lets Ã satisfy A in hard mode', () => {
    const round = roundOf('FALAR', ['FINAL'], { options: { hard: true } });
    expect(palavraRules.judge(round, { text: 'fogão', by: ANA, spelling: 'FOGÃO' })).to.deep.equal({ guess: 'FOGÃO' });
  });

  it('asks, in strict mode, for every letter found, as many times as it was found', () => {
    const verdict = (secret, played, text, options = { strict: true }) =>
      palavraRules.judge(roundOf(secret, [played], { options }), { text, by: ANA, spelling: text });
    expect(verdict('TIGRE', 'PORTA', 'MUNDO').refusal).to.deep.equal({ code: 'missingLetter', letter: 'R', times: 1 });
    expect(verdict('TIGRE', 'PORTA', 'MUNDO', { hard: true })).to.deep.equal({ guess: 'MUNDO' });
    expect(verdict('TIGRE', 'PORTA', 'TREZE')).to.deep.equal({ guess: 'TREZE' });
    expect(verdict('TERRA', 'RUMOR', 'PRAIA').refusal).to.deep.equal({ code: 'missingLetter', letter: 'R', times: 2 });
    expect(verdict('TIGRE', 'RUMOR', 'PRAIA')).to.deep.equal({ guess: 'PRAIA' });
    expect(verdict('TIGRE', 'TEMOR', 'METRO').refusal).to.deep.equal({ code: 'movedLetter', letter: 'T', place: 1 });
  });

  it('always takes the secret in strict mode', () => {
    check(
      fc.property(wordOf(5), fc.array(wordOf(5), { maxLength: 5 }), (secret, guesses) => {
        const round = play(palavraRules, roundOf(secret, [], { options: { strict: true } }), [...guesses, secret]);
        expect(palavraRules.outcome(round)).to.equal('won');
      }),
    );
  });

  it('ends within its tries, and a win is always worth something', () => {
    const secrets = fc.uniqueArray(wordOf(4, 'AB'), { minLength: 1, maxLength: 4 });
    check(
      fc.property(secrets, fc.array(wordOf(4, 'AB'), { maxLength: 40, size: 'max' }), (words, guesses) => {
        const round = play(palavraRules, roundOf(words), guesses);
        const solved = words.every((word) => round.moves.some(({ guess }) => guess === word));
        expect(round.moves.length).to.be.at.most(words.length + 5);
        expect(palavraRules.outcome(round) === 'won').to.equal(solved);
        if (solved) expect(winPoints(palavraRules.tally(round).misses)).to.be.within(10, 60);
      }),
    );
  });
});
