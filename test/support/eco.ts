// A game that exists only in the tests, to show that a new one needs nothing outside its own folder.
import { foldPhrase } from '../../src/base/letters.js';
import { guessingGame } from '../../src/games/rules.js';
import { hitsAndMisses } from '../../src/games/view.js';
import { flag } from '../../src/handler/options.js';
import { paragraph } from '../../src/screen/blocks.js';

const TRIES = 2;
const backwards = (text) => [...text].reverse().join('');
const answerTo = ({ secrets, options }) => foldPhrase(secrets[0].word).repeat(options.twice ? 2 : 1);
const hitsOf = (position) => position.moves.map(({ guess }) => guess === answerTo(position));

/** Shows a word backwards, and asks for it the right way round: with `dobro`, twice over. */
export const eco = {
  name: 'eco',
  description: 'Desvire a palavra',
  variants: [
    {
      name: 'eco',
      label: 'Eco',
      words: 1,
      roundSeconds: 30,
      wins: [1, TRIES],
      daily: { name: 'eco-diario', label: 'Eco do dia' },
    },
  ],
  modes: { solo: {}, diaria: { format: 'daily' }, canal: { audience: 'channel' } },
  options: { twice: flag('dobro', 'Escrever a palavra duas vezes') },
  rules: guessingGame({
    suits: () => true,
    judge: (_position, { text }) => ({ guess: foldPhrase(text) }),
    outcome: (position) =>
      hitsOf(position).includes(true) ? 'won' : position.moves.length >= TRIES ? 'lost' : undefined,
    tally: (position) => ({ tries: position.moves.length, misses: hitsOf(position).filter((hit) => !hit).length }),
    board: (position) => ({ shown: backwards(position.secrets[0].word), hits: hitsOf(position) }),
  }),
  view: {
    prompt: 'Qual é a palavra?',
    measure: 'tries',
    howToPlay: ['desvire a palavra.'],
    describe: ({ twice }) => (twice ? ['em dobro'] : []),
    draw: ({ shown }) => [paragraph(`Eco: ${shown}`)],
    explain: () => '',
    grid: ({ hits }) => hitsAndMisses(hits),
  },
};
