import { fold } from './letters.js';
import { droppedLetter, type Row } from './palavra.js';

const EPSILON = 1e-9;
const A = 'A'.charCodeAt(0);

export interface Step extends Row {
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
}

function toWord(spelling: string): Word {
  const folded = fold(spelling);
  return { spelling, folded, letters: Uint8Array.from(folded, (letter) => letter.charCodeAt(0) - A) };
}

const unmatched = new Uint8Array(26);

/** `score`'s marks as one number in base 3, without allocating: a first guess calls this two million times. */
function pattern(secret: Uint8Array, guess: Uint8Array): number {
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

/** How many of the answers give each pattern. The last slot is the pattern of a right guess. */
function partition(guess: Word, answers: readonly Word[]): Uint16Array {
  const sizes = new Uint16Array(3 ** guess.letters.length);
  for (const answer of answers) {
    const code = pattern(answer.letters, guess.letters);
    sizes[code] = (sizes[code] ?? 0) + 1;
  }
  return sizes;
}

interface Rated {
  readonly word: Word;
  readonly bits: number;
  readonly canWin: boolean;
}

function rate(word: Word, answers: readonly Word[]): Rated {
  const sizes = partition(word, answers);
  let bits = 0;
  for (const size of sizes) if (size > 0) bits += (size / answers.length) * Math.log2(answers.length / size);
  return { word, bits, canWin: sizes.at(-1) === 1 };
}

/** More information wins; between equals, a guess that may be the answer. */
function beats(a: Rated, b: Rated): boolean {
  return Math.abs(a.bits - b.bits) > EPSILON ? a.bits > b.bits : a.canWin && !b.canWin;
}

function luckOf(guess: Word, secret: Word, answers: readonly Word[]): number {
  const sizes = partition(guess, answers);
  const left = (code: number): number => (code === sizes.length - 1 ? 0 : (sizes[code] ?? 0));
  const actual = left(pattern(secret.letters, guess.letters));
  const worse = sizes.reduce((sum, size, code) => sum + (size * (Math.sign(left(code) - actual) + 1)) / 2, 0);
  return worse / answers.length;
}

/**
 * Rates each guess against `entries` plus the secret, which are both the possible answers and the suggestions.
 * It yields after each suggestion that it weighs, so that the caller can let other work run.
 */
export function* analyse(
  game: { readonly secret: string; readonly rows: readonly Row[]; readonly hard: boolean },
  entries: readonly string[],
): Generator<undefined, Step[]> {
  const secret = toWord(game.secret);
  const words = [...new Map([...entries.map(toWord), secret].map((word) => [word.folded, word])).values()];
  const steps: Step[] = [];
  let answers = words;

  for (const row of game.rows) {
    const guess = toWord(row.guess);
    const played = rate(guess, answers);
    let best = played;
    for (const word of words) {
      if (game.hard && droppedLetter(steps, word.folded)) continue;
      const rated = rate(word, answers);
      if (beats(rated, best)) best = rated;
      yield;
    }

    const seen = pattern(secret.letters, guess.letters);
    const remaining = answers.filter((answer) => pattern(answer.letters, guess.letters) === seen);
    steps.push({
      ...row,
      before: answers.length,
      after: remaining.length,
      quality: best.bits > EPSILON ? played.bits / best.bits : Number(played.canWin),
      luck: luckOf(guess, secret, answers),
      ...(best !== played && { better: best.word.spelling }),
    });
    answers = remaining;
  }
  return steps;
}
