import { expect } from 'chai';
import fc from 'fast-check';
import { seededRandom, shuffle } from '../../src/base/random.js';
import { dealGrid, givesAway, gridOfList } from '../../src/games/cruzadas/deal.js';
import { layOut, squaresOf } from '../../src/games/cruzadas/layout.js';
import { crosswordRules as rules } from '../../src/games/cruzadas/rules.js';
import { drawableBuiltIns } from '../../src/words/built-in.js';

const ENTRIES = [...drawableBuiltIns.values()];

/** Reads a grid as a solver would, and checks all that makes it a crossword. Returns each word's crossings. */
function check(placed) {
  const letters = new Map();
  const cellsOf = ({ word, row, column, isAcross }) =>
    Array.from(squaresOf(word), (letter, at) => [isAcross ? `${row} ${column + at}` : `${row + at} ${column}`, letter]);
  for (const [key, letter] of placed.flatMap(cellsOf)) {
    expect(letters.get(key) ?? letter).to.equal(letter);
    letters.set(key, letter);
  }
  const line = (at) => Array.from({ length: 31 }, (_, index) => letters.get(at(index)) ?? ' ').join('');
  const runs = Array.from({ length: 31 }, (_, fixed) => [
    line((at) => `${fixed} ${at}`),
    line((at) => `${at} ${fixed}`),
  ])
    .flat()
    .flatMap((text) => text.match(/\S{2,}/g) ?? []);
  expect(runs).to.have.members(placed.map(({ word }) => squaresOf(word)));

  const crosses = (a, b) => a !== b && cellsOf(a).some(([key]) => cellsOf(b).some(([other]) => other === key));
  const reached = new Set(placed.slice(0, 1));
  for (const word of reached) for (const other of placed) if (crosses(word, other)) reached.add(other);
  expect(reached.size).to.equal(placed.length);
  return placed.map((word) => placed.filter((other) => crosses(word, other)).length);
}

const sourceOf = (entries, seed) => ({ seed, draw: (count) => shuffle(entries, seededRandom(seed)).slice(0, count) });
const placedIn = (secrets) => secrets.map(({ word, extra }) => ({ word, ...extra }));

describe('a crossword’s layout', () => {
  it('has only its words as runs of letters, is connected, and accounts for every word', () => {
    const word = fc.stringMatching(/^[AÁBCÇEO]{1,7}([ -][ABE2]{1,5})?$/);
    fc.assert(
      fc.property(fc.uniqueArray(word, { maxLength: 35 }), fc.integer(), (words, seed) => {
        const { placed, leftOut } = layOut(words, seededRandom(seed));
        check(placed);
        expect([...placed.map(({ word }) => word), ...leftOut]).to.have.members(words);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('is the same for the same seed, and numbered in reading order', () => {
    const words = ['MAÇÃ', 'CAJU', 'JACA', 'MELÃO', 'PÉ-DE-MOLEQUE', 'AMORA'];
    const { placed, leftOut } = layOut(words, seededRandom(7));
    expect(leftOut).to.deep.equal([]);
    expect(layOut(words, seededRandom(7)).placed).to.deep.equal(placed);
    const starts = [...new Set(placed.map(({ row, column }) => 100 * row + column))].sort((a, b) => a - b);
    for (const { row, column, number } of placed) expect(starts[number - 1]).to.equal(100 * row + column);
  });

  it('names a word that crosses no other, one that is too long, and one that only accents tell from another', () => {
    const long = 'A'.repeat(31);
    expect(layOut(['AVÓ', 'AVÔ', 'VACA', 'XIS', long], seededRandom(1)).leftOut).to.deep.equal(['AVÔ', 'XIS', long]);
  });

  it('places all of a list of 15 or 30 words', () => {
    for (const [seed, size] of [15, 15, 15, 30, 30].entries()) {
      const secrets = gridOfList(shuffle(ENTRIES, seededRandom(seed)).slice(0, size), seed);
      expect(check(placedIn(secrets))).to.have.length(size);
    }
  });

  it('runs a list’s very long words down, where a phone has room for them', () => {
    const list = ['CAPITANIAS HEREDITÁRIAS', 'PAU-BRASIL', 'ENGENHO'].map((word) => ({ word, clue: 'Dica.' }));
    // Too long for the grid that is tried first.
    for (const seed of [1, 2, 3, 4]) {
      const placed = placedIn(gridOfList(list, seed));
      expect(check(placed)).to.have.length(3);
      expect(placed.find(({ word }) => word === list[0].word).isAcross).to.equal(false);
    }
  });

  it('makes of the built-in words 8 or more within 9 by 9, each crossed twice, with no clue that tells another', () => {
    expect(givesAway('Vive das pescarias.', 'PESCA')).to.equal(true);
    const animals = ENTRIES.filter(({ category }) => category === 'animais');
    for (let seed = 0; seed < 30; seed++) {
      const secrets = dealGrid(sourceOf(seed % 2 ? ENTRIES : animals, seed));
      const placed = placedIn(secrets);
      expect(placed.length).to.be.within(8, 10);
      expect(Math.min(...check(placed))).to.be.at.least(2);
      for (const { word, row, column, isAcross } of placed)
        expect((isAcross ? column : row) + squaresOf(word).length).to.be.at.most(9);
      for (const { clue } of secrets) expect(secrets.filter(({ word }) => givesAway(clue, word))).to.deep.equal([]);
    }
  });
});

describe('a crossword’s rules', () => {
  // MAÇÃ across, with MEL down from its M and AMORA down from its last A.
  const secret = (word, number, column, isAcross) => ({ word, clue: '…', extra: { row: 0, column, isAcross, number } });
  const secrets = [secret('MAÇÃ', 1, 0, true), secret('MEL', 1, 0, false), secret('AMORA', 2, 3, false)];
  const by = { id: 'a', name: 'Ana' };

  function play(texts, { options = {}, isCrowd = false } = {}) {
    const position = { secrets, moves: [], options, audience: { isCrowd } };
    const refusals = texts.flatMap((text) => {
      const verdict = rules.judge(position, { text, by });
      if (!verdict.refusal) position.moves.push(verdict);
      return verdict.refusal?.code ?? [];
    });
    const [outcome, points, missed, { misses }] = ['outcome', 'points', 'missed', 'tally'].map((ask) =>
      rules[ask](position),
    );
    return { refusals, outcome, points, missed, misses, board: rules.board(position, false) };
  }

  it('takes answers in any order, however they are typed', () => {
    expect(play([' Amora', 'mel', 'ma-ca'])).to.deep.include({ refusals: [], outcome: 'won', points: 60, missed: [] });
  });

  it('charges for a wrong answer that could fit, and not for a slip', () => {
    const { refusals, points } = play(['maçã', 'maca', 'mar', 'mar', 'sol', 'abacaxi', '1 mel?', 'mel', 'amora']);
    expect(refusals).to.deep.equal(['alreadyFound', 'repeated', 'doesNotFit', 'wrongLength', 'notLetters']);
    expect(points).to.equal(55);
  });

  it('counts a word with a revealed letter as missed, and no win past three reveals', () => {
    expect(play(['?2V3', '?2V3', '?2V9', 'amora', 'mel', 'maçã'])).to.deep.include({
      ...{ refusals: ['alreadyShown', 'alreadyShown'], outcome: 'won', points: 35, missed: ['AMORA'], misses: 1 },
    });
    expect(play(['mel', 'maçã', '?2V', '?2V', '?2V', 'amora']).outcome).to.equal('won');
    expect(play(['mel', 'maçã', '?2V', '?2V', '?2V', '?2V']).outcome).to.equal('lost');
    expect(play(Array(4).fill('?2V'), { isCrowd: true }).refusals).to.deep.equal(['noMoreReveals']);
  });

  it('has no reveals in a graded grid, and ends it at the fifth wrong answer with the words found', () => {
    const wrong = ['uva', 'sal', 'sol', 'mar', 'rio'];
    expect(play(['amora', '?1H', ...wrong], { options: { isGraded: true } })).to.deep.include({
      ...{ refusals: ['noReveals'], outcome: 'lost', missed: ['MAÇÃ', 'MEL'] },
    });
    expect(play(wrong).outcome).to.equal(undefined);
  });

  it('puts on the board no letter that has not been found', () => {
    const { board } = play(['mel']);
    expect(board.grid.flat().flatMap((square) => square?.letter ?? [])).to.deep.equal(['M', 'E', 'L']);
    expect(JSON.stringify(board)).not.to.match(/MAÇÃ|AMORA/);
  });
});
