import { expect } from 'chai';
import fc from 'fast-check';
import { analysisMessage } from '../../src/games/palavra/analysis-view.js';
import { analyse } from '../../src/games/palavra/analysis.js';
import { rowsAgainst, score } from '../../src/games/palavra/rules.js';
import { check, roundOf, wordOf } from '../support/round.js';

const alike = (guess, secret, answers) =>
  answers.filter((answer) => score(answer, guess).join() === score(secret, guess).join());
const average = (answers, value) => answers.reduce((sum, answer) => sum + value(answer), 0) / answers.length;
const bits = (guess, answers) =>
  average(answers, (answer) => Math.log2(answers.length / alike(guess, answer, answers).length));

describe('the analysis', () => {
  it('never calls a guess perfect while it offers a better one', () => {
    const step = { guess: 'SERÃO', marks: score('CARRO', 'SERÃO'), before: 9, after: 2, quality: 0.997, luck: 0.5 };
    const said = (better) =>
      JSON.stringify(analysisMessage([{ ...step, better }], { gameId: '', board: 1, boards: 1 }));
    expect(said('RASTO')).to.include('Qualidade: 99%').and.include('melhor: RASTO');
    expect(said(undefined)).to.include('Qualidade: 100%');
  });

  it('agrees with a brute-force version', () => {
    const word = wordOf(4, 'ABCD');
    check(
      fc.property(
        word,
        fc.array(word, { maxLength: 14 }),
        fc.array(word, { maxLength: 4 }),
        fc.boolean(),
        (secret, entries, guesses, hard) => {
          const work = analyse(
            { secret, rows: rowsAgainst(secret, roundOf(secret, [...guesses, secret])), options: { hard } },
            entries,
          );
          let next = work.next();
          while (!next.done) next = work.next();

          let answers = [...new Set([...entries, secret])];
          let allowed = answers;
          for (const { guess, before, after, quality, luck, better } of next.value) {
            const best = Math.max(...[guess, ...allowed].map((other) => bits(other, answers)));
            const left = (answer) => (answer === guess ? 0 : alike(guess, answer, answers).length);
            expect([before, after]).to.deep.equal([answers.length, alike(guess, secret, answers).length]);
            expect(quality).to.be.closeTo(best > 0 ? bits(guess, answers) / best : Number(guess === secret), 1e-6);
            expect(luck).to.be.closeTo(
              average(answers, (answer) => (Math.sign(left(answer) - left(secret)) + 1) / 2),
              1e-6,
            );
            expect(bits(better ?? guess, answers)).to.be.closeTo(best, 1e-6);
            if (better) expect(allowed).to.include(better);

            answers = alike(guess, secret, answers);
            if (hard)
              allowed = allowed.filter((other) =>
                [...guess].every((letter, place) => letter !== secret[place] || other[place] === letter),
              );
          }
          expect(next.value.at(-1).guess).to.equal(secret);
        },
      ),
    );
  });
});
