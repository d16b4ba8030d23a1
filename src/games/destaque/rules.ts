import { foldPhrase, isLetters, spell } from '../../base/letters.js';
import { maskOf, type Mask } from '../mask.js';
import { guesses, movesOf, type Attempt, type Move, type Round, type Rules, type Verdict } from '../rules.js';

export const TRIES = 6;
export const RACE_SECONDS = 60;
const SHORTEST_HINT_GAP_SECONDS = 5;

export interface DestaqueBoard {
  readonly mask: Mask;
  readonly category: string | null;
  readonly clue: string | null;
  readonly race: boolean;
  readonly misses: readonly Move[];
  readonly solved: boolean;
}

export type DestaqueRefusal =
  | { readonly code: 'notLetters' | 'repeated' | 'noTriesLeft' }
  | { readonly code: 'wrongLength'; readonly expected: number; readonly got: number }
  | { readonly code: 'missingLetter' | 'extraLetter'; readonly letter: string; readonly position: number };

const distinctLetters = (word: string): string[] => [...new Set(foldPhrase(word))];
const winningMove = (round: Round): Move | undefined =>
  round.moves.find((move) => guesses(move, round.secrets[0].word));
const missesAmong = (round: Round, moves: readonly Move[]): Move[] =>
  moves.filter((move) => !guesses(move, round.secrets[0].word));

/** Reads the seed as one pick after another among the letters left. Stored games depend on this order. */
function shownLetters(round: Round): string[] {
  const hidden = distinctLetters(round.secrets[0].word);
  const earned = 1 + (round.mode === 'canal' ? round.hints : missesAmong(round, round.moves).length);
  const shown: string[] = [];
  for (let picks = round.seed; shown.length < earned && hidden.length > 1;) {
    const choices = hidden.length;
    shown.push(...hidden.splice(picks % choices, 1));
    picks = Math.floor(picks / choices);
  }
  return shown;
}

/** A letter shows wherever it occurs, so it must be in those places and in no other. */
function contradiction(round: Round, folded: string): DestaqueRefusal | undefined {
  const shown = shownLetters(round);
  for (const [place, actual] of Array.from(foldPhrase(round.secrets[0].word)).entries()) {
    const typed = folded.charAt(place);
    if (typed === actual) continue;
    if (shown.includes(actual)) return { code: 'missingLetter', letter: actual, position: place + 1 };
    if (shown.includes(typed)) return { code: 'extraLetter', letter: typed, position: place + 1 };
  }
  return undefined;
}

/** A teacher's clue may well begin with its word: “A fotossíntese é…”. */
function censor(clue: string, word: string): string {
  const letters = Array.from(foldPhrase(word), (letter) => `${letter}\\p{M}*`).join(`[ '’-]?`);
  return clue
    .normalize('NFD')
    .replace(new RegExp(`(?<![\\p{L}\\p{M}])${letters}(?=s?(?!\\p{L}))`, 'giu'), '…')
    .normalize('NFC');
}

function judge(round: Round, { text, by, spelling }: Attempt): Verdict<DestaqueRefusal> {
  const { word } = round.secrets[0];
  const folded = foldPhrase(text);
  const expected = foldPhrase(word).length;
  const ownMoves = movesOf(round, by);
  if (ownMoves.length >= TRIES) return { refusal: { code: 'noTriesLeft' } };
  if (!isLetters(folded)) return { refusal: { code: 'notLetters' } };
  if (folded.length !== expected) return { refusal: { code: 'wrongLength', expected, got: folded.length } };
  if (ownMoves.some((move) => guesses(move, folded))) return { refusal: { code: 'repeated' } };

  const refusal = contradiction(round, folded);
  if (refusal) return { refusal };
  if (folded === foldPhrase(word)) return { guess: word };
  // Spaces and hyphens are free to type, so only a sensible number of them is kept.
  return { guess: spelling ?? (spell(text).length <= word.length ? spell(text) : folded) };
}

export const destaqueRules: Rules<DestaqueBoard, DestaqueRefusal> = {
  suits: (word) => distinctLetters(word).length > 1,
  opensWithHints: true,
  judge,
  tally(round) {
    const winner = winningMove(round)?.by;
    const moves = winner ? movesOf(round, winner) : round.moves;
    return { tries: moves.length, misses: missesAmong(round, moves).length };
  },
  outcome(round) {
    if (winningMove(round)) return 'won';
    return round.mode !== 'canal' && round.moves.length >= TRIES ? 'lost' : undefined;
  },
  board(round) {
    const { word, category, clue } = round.secrets[0];
    const solved = winningMove(round) !== undefined;
    const shown = shownLetters(round);
    return {
      mask: maskOf(word, (letter) => solved || shown.includes(letter)),
      category,
      clue: clue === null ? null : censor(clue, word),
      race: round.mode === 'canal',
      misses: missesAmong(round, round.moves),
      solved,
    };
  },
  winners(round) {
    const winner = winningMove(round)?.by;
    return winner ? [winner] : [];
  },
  hintTimes({ mode, secrets, options: { seconds } }) {
    if (mode !== 'canal' || seconds === undefined) return [];
    // One letter is shown from the start and one is never shown.
    const spare = distinctLetters(secrets[0].word).length - 2;
    const hints = Math.min(spare, Math.floor(seconds / SHORTEST_HINT_GAP_SECONDS) - 1);
    return Array.from({ length: hints }, (_, index) => ((index + 1) * seconds) / (hints + 1));
  },
};
