import { fold } from '../../base/letters.js';
import type { TileRow } from '../../screen/blocks.js';
import { breachOf, type PalavraOptions } from './rules.js';

const EPSILON = 1e-9;
const A = 'A'.charCodeAt(0);

export interface Step extends TileRow {
  /** Possible answers before and after the guess. */
  readonly before: number;
  readonly after: number;
  /** Its expected information as a share of the best guess's, from 0 to 1. */
  readonly quality: number;
  /** The share of possible answers that would have left it worse off, ties counting half. */
  readonly luck: number;
  readonly better?: string;
}

interface Word {
  readonly spelling: string;
  readonly folded: string;
  readonly letters: Uint8Array;
  /** One bit for each letter of the alphabet that it has, and for each that it has more than once. */
  readonly has: number;
  readonly repeated: number;
}

function toWord(spelling: string): Word {
  const folded = fold(spelling);
  const letters = Uint8Array.from(folded, (letter) => letter.charCodeAt(0) - A);
  const bitsOf = (some: Uint8Array): number => some.reduce((bits, letter) => bits | (1 << letter), 0);
  const repeated = bitsOf(letters.filter((letter, place) => letters.indexOf(letter) < place));
  return { spelling, folded, letters, has: bitsOf(letters), repeated };
}

const unmatched = new Uint8Array(26);

/** `score`'s marks as one number in base 3, without allocating: a first guess calls this two million times. */
function pattern(secret: Word, guess: Word): number {
  if ((guess.repeated & secret.has) !== 0) return patternWithRepeats(secret.letters, guess.letters);
  let code = 0;
  for (let place = 0; place < guess.letters.length; place++) {
    const letter = guess.letters[place] ?? 0;
    code = 3 * code + ((secret.has >> letter) & 1) + Number(letter === secret.letters[place]);
  }
  return code;
}

function patternWithRepeats(secret: Uint8Array, guess: Uint8Array): number {
  const { length } = secret;
  for (let place = 0; place < length; place++) {
    const letter = secret[place] ?? 0;
    if (letter !== guess[place]) unmatched[letter] = (unmatched[letter] ?? 0) + 1;
  }
  let code = 0;
  for (let place = 0; place < length; place++) {
    const letter = guess[place] ?? 0;
    const spare = unmatched[letter] ?? 0;
    code *= 3;
    if (letter === secret[place]) code += 2;
    else if (spare > 0) {
      unmatched[letter] = spare - 1;
      code += 1;
    }
  }
  for (let place = 0; place < length; place++) unmatched[secret[place] ?? 0] = 0;
  return code;
}

/** Counts the answers by the pattern that they give. The last slot is the pattern of a right guess. */
function partition(
  guess: Word,
  answers: readonly Word[],
  sizes = new Uint16Array(3 ** guess.letters.length),
): Uint16Array {
  for (const answer of answers) {
    const code = pattern(answer, guess);
    sizes[code] = (sizes[code] ?? 0) + 1;
  }
  return sizes;
}

interface Rated {
  readonly word: Word;
  readonly bits: number;
  readonly canWin: boolean;
}

function rate(word: Word, sizes: Uint16Array, answers: number): Rated {
  let spread = 0;
  for (let code = sizes.length - 1; code >= 0; code--) {
    const size = sizes[code] ?? 0;
    if (size > 1) spread += size * Math.log2(size);
  }
  return { word, bits: Math.log2(answers) - spread / answers, canWin: sizes.at(-1) === 1 };
}

/** More information wins; between equals, a guess that may be the answer. */
function beats(a: Rated, b: Rated): boolean {
  return Math.abs(a.bits - b.bits) > EPSILON ? a.bits > b.bits : a.canWin && !b.canWin;
}

function luckOf(guess: Word, secret: Word, answers: readonly Word[]): number {
  const sizes = partition(guess, answers);
  const left = (code: number): number => (code === sizes.length - 1 ? 0 : (sizes[code] ?? 0));
  const actual = left(pattern(secret, guess));
  const worse = sizes.reduce((sum, size, code) => sum + (size * (Math.sign(left(code) - actual) + 1)) / 2, 0);
  return worse / answers.length;
}

interface Turn {
  readonly row: TileRow;
  readonly earlier: readonly TileRow[];
  /** The answers possible before it, and those among them that no later turn had. */
  readonly answers: readonly Word[];
  readonly ownAnswers: readonly Word[];
  readonly after: number;
  readonly played: Rated;
  best: Rated;
}

function turnsOf(secret: Word, rows: readonly TileRow[], words: readonly Word[]): Turn[] {
  let answers = words;
  return rows.map((row, index) => {
    const guess = toWord(row.guess);
    const fits = (answer: Word): boolean => pattern(answer, guess) === pattern(secret, guess);
    const before = answers;
    answers = before.filter(fits);
    const ownAnswers = index === rows.length - 1 ? before : before.filter((answer) => !fits(answer));
    const played = rate(guess, partition(guess, before), before.length);
    return {
      row,
      earlier: rows.slice(0, index),
      answers: before,
      ownAnswers,
      after: answers.length,
      played,
      best: played,
    };
  });
}

/**
 * Rates each guess against `entries` plus the secret, which are both the possible answers and the suggestions.
 * It yields after each suggestion that it weighs, so that the caller can let other work run.
 */
export function* analyse(
  game: { readonly secret: string; readonly rows: readonly TileRow[]; readonly options: PalavraOptions },
  entries: readonly string[],
): Generator<undefined, Step[]> {
  const secret = toWord(game.secret);
  const words = [...new Map([...entries.map(toWord), secret].map((word) => [word.folded, word])).values()];
  const turns = turnsOf(secret, game.rows, words);

  // Each turn's answers include the next one's, so going backwards a suggestion meets each answer only once.
  const backwards = turns.toReversed();
  const sizes = new Uint16Array(3 ** secret.letters.length);
  for (const word of words) {
    sizes.fill(0);
    for (const turn of backwards) {
      const rated = rate(word, partition(word, turn.ownAnswers, sizes), turn.answers.length);
      if (beats(rated, turn.best) && !breachOf(game.options, turn.earlier, word.folded)) turn.best = rated;
    }
    yield;
  }

  return turns.map(({ row, answers, after, played, best }) => ({
    ...row,
    before: answers.length,
    after,
    quality: best.bits > EPSILON ? played.bits / best.bits : Number(played.canWin),
    luck: luckOf(played.word, secret, answers),
    ...(best !== played && { better: best.word.spelling }),
  }));
}
