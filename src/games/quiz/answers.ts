// How a class answered a question, for the projector. Pupils can type anything, so only a try at the word is repeated.
import { fold } from '../../base/letters.js';
import type { AnswerCount } from '../../screen/reply.js';
import type { Secret } from '../rules.js';
import type { GuessCount } from '../view.js';

const SPELLINGS_SHOWN = 4;
/** In a shorter word, leaving a sound out often makes another word. */
const LONG_WORD = 6;

/** Spellings that are mistaken for each other, and the one that stands for them all. */
const ALIKE: readonly (readonly [RegExp, string])[] = [
  [/PH/g, 'F'],
  [/[H .'-]/g, ''],
  [/QU?|[CKXZ]/g, 'S'],
  [/GU(?=[EI])|J/g, 'G'],
  [/[OW]|L(?![AEIOULY])|(?<=A)M$/g, 'U'],
  [/[EY]/g, 'I'],
  [/M/g, 'N'],
];

const undoubled = (text: string): string => text.replace(/(.)\1+/gu, '$1');

const soundOf = (word: string): string =>
  undoubled(ALIKE.reduce((text, [spellings, one]) => text.replace(spellings, one), undoubled(fold(word))));

const withOneLeftOut = (text: string): string[] =>
  Array.from(text, (_, index) => text.slice(0, index) + text.slice(index + 1));

/** It sounds like the word or, if that is long, has one sound too few or too many. */
function isMisspelling(guess: string, word: string): boolean {
  const [given, right] = [soundOf(guess), soundOf(word)];
  const isClose = withOneLeftOut(right).includes(given) || withOneLeftOut(given).includes(right);
  return /^[\p{L}\d .'-]+$/u.test(guess) && (given === right || (right.length >= LONG_WORD && isClose));
}

export function countAnswers(
  { word, extra }: Secret,
  guesses: readonly GuessCount[],
  isCrude: (text: string) => boolean,
): AnswerCount[] {
  const spellings = guesses
    .map(({ guess }) => guess)
    .filter((guess) => guess !== word && isMisspelling(guess, word) && ![guess, undoubled(guess)].some(isCrude));
  const choices = extra as readonly string[] | undefined;
  return (choices ?? [word, ...spellings.slice(0, SPELLINGS_SHOWN)]).map((label) => ({
    label,
    players: guesses.find(({ guess }) => guess === label)?.players ?? 0,
    isRight: label === word,
  }));
}
