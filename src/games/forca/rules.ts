import { LIMITS } from '../../dictionary/entry.js';
import { foldPhrase, isLetters, spell } from '../../base/letters.js';
import { maskOf, type Mask } from '../mask.js';
import { guesses, movesOf, type Attempt, type Move, type Round, type Rules, type Verdict } from '../rules.js';

export const LIVES = 6;
/** So that one member cannot lose the channel's game alone. */
export const LIVES_PER_MEMBER = 3;

export interface Play extends Move {
  readonly hit: boolean;
}

export interface ForcaBoard {
  readonly mask: Mask;
  readonly category: string | null;
  readonly plays: readonly Play[];
  readonly errors: number;
}

export interface ForcaRefusal {
  readonly code: 'notLetters' | 'tooLong' | 'repeatedLetter' | 'takenLetter' | 'repeatedWord' | 'livesSpent';
}

function isHit(round: Round, move: Move): boolean {
  const { word } = round.secrets[0];
  return move.guess.length === 1 ? foldPhrase(word).includes(move.guess) : guesses(move, word);
}

const countErrors = (round: Round, moves: readonly Move[]): number =>
  moves.filter((move) => !isHit(round, move)).length;

function mask({ secrets: [{ word }], moves }: Round): Mask {
  const guessedWhole = moves.some((move) => guesses(move, word));
  return maskOf(word, (letter) => guessedWhole || moves.some(({ guess }) => guess === letter));
}

function judge(round: Round, { text, by }: Attempt): Verdict<ForcaRefusal> {
  const folded = foldPhrase(text);
  const isLetter = folded.length === 1;
  if (!isLetters(folded)) return { refusal: { code: 'notLetters' } };
  if (spell(text).length > LIMITS.word) return { refusal: { code: 'tooLong' } };
  const earlier = round.moves.find((move) => guesses(move, folded));
  if (earlier && !isLetter) return { refusal: { code: 'repeatedWord' } };
  if (earlier) return { refusal: { code: earlier.by && earlier.by.id !== by.id ? 'takenLetter' : 'repeatedLetter' } };
  if (round.mode === 'canal' && countErrors(round, movesOf(round, by)) >= LIVES_PER_MEMBER) {
    return { refusal: { code: 'livesSpent' } };
  }
  if (isLetter) return { guess: folded };
  const { word } = round.secrets[0];
  return { guess: folded === foldPhrase(word) ? word : spell(text) };
}

export const forcaRules: Rules<ForcaBoard, ForcaRefusal> = {
  suits: () => true,
  judge,
  tally: (round) => ({ tries: round.moves.length, misses: countErrors(round, round.moves) }),
  outcome(round) {
    if (!mask(round).includes(null)) return 'won';
    return countErrors(round, round.moves) >= LIVES ? 'lost' : undefined;
  },
  board: (round) => ({
    mask: mask(round),
    category: round.secrets[0].category,
    plays: round.moves.map((move) => ({ ...move, hit: isHit(round, move) })),
    errors: countErrors(round, round.moves),
  }),
  winners(round) {
    const finders = round.moves.flatMap((move) => (move.by && isHit(round, move) ? [move.by] : []));
    return [...new Map(finders.map((player) => [player.id, player])).values()];
  },
};
