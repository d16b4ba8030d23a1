import { expect } from 'chai';
import { BUILT_IN_ONLY } from '../../src/dictionary/load.js';
import { createDealer } from '../../src/formats/pool.js';
import { wordsCloseTo } from '../../src/games/quiz/deal.js';
import { quiz } from '../../src/games/quiz/index.js';
import { quizRules } from '../../src/games/quiz/rules.js';
import { conceal } from '../../src/games/spoilers.js';
import { drawableBuiltIns, readRows, wordClasses } from '../../src/words/built-in.js';
import { ANA, play, roundOf } from '../support/round.js';

const [choosing, writing] = quiz.variants;
const run = (words, variant = writing) => roundOf(words, [], { id: 'x', variant });
const dealBuiltIn = (word) =>
  createDealer({ whole: BUILT_IN_ONLY, visible: BUILT_IN_ONLY }).deal({ kind: quiz, variant: choosing }, 1, [
    drawableBuiltIns.get(word),
  ])?.[0];

describe('a built-in question', () => {
  it('has three wrong choices of its category and word class, none quoted in the clue or close in meaning', () => {
    const words = [...drawableBuiltIns.keys()].filter((_, index) => index % 10 === 0);
    const questions = words.flatMap((word) => dealBuiltIn(word) ?? []);
    expect(questions.length / words.length).to.be.above(0.95);
    for (const { word, category, clue, extra } of questions) {
      const wrong = extra.filter((choice) => choice !== word);
      expect(new Set(wrong).size, word).to.equal(3);
      for (const choice of wrong) {
        expect([drawableBuiltIns.get(choice).category, wordClasses.get(choice)]).to.deep.equal([
          category,
          wordClasses.get(word),
        ]);
        expect(conceal(clue, [choice])).to.equal(clue);
        expect(wordsCloseTo(word)).not.to.include(choice);
      }
    }
  });

  it('keeps a general word from its kinds, but not the kinds from each other', () => {
    expect(wordsCloseTo('AVE')).to.include('SABIÁ');
    expect(wordsCloseTo('SABIÁ')).to.include('AVE').and.not.include('PINGUIM');
    const listed = readRows('close-words.tsv').flat();
    expect(listed.filter((word) => word !== '>' && !drawableBuiltIns.has(word.toUpperCase()))).to.deep.equal([]);
  });
});

describe('the rules of the quiz', () => {
  const TEN = Array.from('ABCDEFGHIJ', (letter) => letter.repeat(3));

  it('makes seven in ten a win, and a perfect run worth 60', () => {
    const ended = (right) =>
      play(
        quizRules,
        run(TEN),
        TEN.map((word, index) => (index < right ? word : 'z')),
      );
    const results = [10, 7, 6].map(ended).map((game) => [quizRules.outcome(game), quizRules.points(game)]);
    expect(results).to.deep.equal([
      ['won', 60],
      ['won', 42],
      ['lost', 0],
    ]);
    expect(quizRules.missed(ended(7))).to.deep.equal(['HHH', 'III', 'JJJ']);
  });

  it('counts accents, hyphens and length, but not case, spaces around, decomposed Unicode or a final stop', () => {
    const isRight = (word) => (text) => quizRules.outcome(play(quizRules, run(word), [text])) === 'won';
    expect([' Ação ', 'ação'.normalize('NFD'), 'ação.'].map(isRight('AÇÃO'))).to.deep.equal([true, true, true]);
    expect(['acao', 'assão', 'a', 'açãoo'].map(isRight('AÇÃO'))).to.deep.equal([false, false, false, false]);
    expect(['beija-flor', 'beija flor'].map(isRight('BEIJA-FLOR'))).to.deep.equal([true, false]);
    expect(quizRules.outcome(play(quizRules, run('AÇÃO'), ['a']))).to.equal('lost');
  });

  describe('with choices', () => {
    const extra = ['AVÓ', 'AVÔ', 'PAI', 'TIO'];
    const question = (word, id) => ({ ...run(word, choosing), id, secrets: [{ word, clue: 'Dica.', extra }] });
    const choicesIn = (game) => quizRules.board(game, false).question.choices;

    it('shows a board that is the same whichever choice is right', () => {
      const boards = extra.map((word) => quizRules.board(question(word, 'x'), false));
      for (const board of boards) expect(board).to.deep.equal(boards[0]);
    });

    it('puts each choice in each place about as often', () => {
      const places = Array.from({ length: 2000 }, (_, id) => choicesIn(question('PAI', `game${id}`)).indexOf('PAI'));
      for (const place of [0, 1, 2, 3]) expect(places.filter((one) => one === place).length).to.be.within(420, 580);
    });

    it('takes a number or a word, and refuses what could be two or is none', () => {
      const game = question('PAI', 'x');
      const judged = ['2', 'tio', 'avô', 'avo', '5', 'mãe'].map(
        (text) => quizRules.judge(game, { text, by: ANA }).guess,
      );
      expect(judged).to.deep.equal([choicesIn(game)[1], 'TIO', 'AVÔ', undefined, undefined, undefined]);
    });
  });
});
