import { fold, isLetters } from '../base/letters.js';
import type { Block, Mark, Mask } from '../screen/blocks.js';
import type { AnswerCount } from '../screen/reply.js';
import { joined, rich, type Text } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import type { Secret, Tally } from './rules.js';

/** A button that plays one guess. */
export interface Key {
  readonly guess: string;
  readonly status: Mark | 'unused';
}

/** A further button of a board. It asks which of some guesses to play, or shows lines that the board has no room for. */
export type Aid = { readonly name: string; readonly label: string } & (
  | { readonly prompt: string; readonly help: string; readonly guesses: Readonly<Record<string, string>> }
  | { readonly lines: readonly Text[] }
);

export interface GuessCount {
  readonly guess: string;
  readonly players: number;
}

/** How one game looks. src/play/board.ts adds what all games have in common. */
export interface GameView<Own = object, Board = unknown, Refusal = unknown> {
  /** What its guess form asks for. */
  readonly prompt: string;
  /** What a result is measured in. */
  readonly measure: keyof Tally;
  /** Its result also says how long it took. */
  readonly isTimed?: boolean;
  /** Its page of the help, with an example if it needs one. */
  readonly howToPlay: readonly [Text, ...Block[]];
  draw(board: Board, isOver: boolean): Block[];
  /** What the projector shows of a board with no moves, if not all that `draw` does. */
  opening?(board: Board): Block[];
  /** For a round that takes one guess, those that the projector shows after it. Otherwise it shows the spread of `measure`. */
  answers?(secret: Secret, guesses: readonly GuessCount[], isCrude: (text: string) => boolean): AnswerCount[];
  /** Whether it draws its word's category, so that the one that was asked for need not be named too. */
  showsCategory?(board: Board): boolean;
  /** The fewest and the most characters that a guess can have. */
  guessLength?(board: Board): readonly [number, number];
  keys?(board: Board): Key[];
  aids?(board: Board): Aid[];
  /** What to say of the entries of a server's list that do not suit it, if they are to be named. */
  leftOut?(words: readonly string[]): Text;
  /** Its own options, in a few words each. */
  describe?(options: Own): string[];
  /** What a shared result says of its options. */
  boast?(options: Own): string | undefined;
  /** What to say of the guess just played, when the game goes on. */
  feedback?(board: Board): Text | undefined;
  explain(refusal: Refusal): Text;
  /** What follows “acertou”, won or lost, if not how many tries or misses it took. */
  achieved?(tally: Tally): string;
  /** What follows its score, if not each of its words with its meaning. */
  review?(board: Board): Block;
  /** The line that announces a win, and the one that gives the words of a game not won, if not the usual ones. */
  readonly victory?: string;
  readonly reveal?: (words: readonly string[]) => Text;
  /** The game without its letters, for sharing. */
  grid(board: Board): Block;
}

export const OVER_TO_OTHERS = 'Agora é com o resto do grupo!';

/** Follows “acertou”: “em 3 tentativas”, “com 2 erros”. */
export function effort(view: GameView, tally: Tally): string {
  if (view.achieved) return view.achieved(tally);
  if (view.measure === 'tries') return `em ${count(tally.tries, 'tentativa')}`;
  return tally.misses === 0 ? 'sem nenhum erro' : `com ${count(tally.misses, 'erro')}`;
}

export function usualReveal(words: readonly string[]): Text {
  return [words.length > 1 ? 'As palavras eram ' : 'A palavra era ', list(words), '.'];
}

/** One square for each guess of a game that has only hits and misses. */
export function hitsAndMisses(hits: readonly boolean[]): Block {
  const row = hits.map((hit): Mark => (hit ? 'correct' : 'absent'));
  return { type: 'squares', boards: row.length > 0 ? [[row]] : [], spoken: [] };
}

const HIDDEN = '_';
const SIGN_NAMES: Readonly<Record<string, string>> = { ' ': 'espaço', '-': 'hífen', "'": 'apóstrofo', '.': 'ponto' };

/** Signs and digits always show. */
export function maskOf(word: string, shown: (letter: string) => boolean): Mask {
  return Array.from(word, (character) => {
    const letter = fold(character);
    return !isLetters(letter) || shown(letter) ? character : null;
  });
}

/** “7 letras; A nas posições 1, 3 e 5”. Positions count letters only, as refusals do. */
export function speakMask(mask: Mask, beforeLetters = ''): Text {
  const places = new Map<string, string[]>();
  const signs: string[] = [];
  let letters = 0;
  const written = mask.map((character) => character ?? HIDDEN).join('');
  for (const [character, digits] of written.matchAll(/(\d+)|./g)) {
    const sign = digits ? `número ${digits}` : SIGN_NAMES[character];
    if (sign) signs.push(`${sign} ${letters > 0 ? `depois da posição ${letters}` : 'no começo'}`);
    else letters += 1;
    if (character !== HIDDEN && !sign) places.set(character, [...(places.get(character) ?? []), String(letters)]);
  }
  const found = Array.from(
    places,
    ([letter, at], index) =>
      rich`${index === 0 && beforeLetters}${letter} ${at.length > 1 ? 'nas posições' : 'na posição'} ${list(at)}`,
  );
  return joined('; ', count(letters, 'letra'), ...signs, ...found);
}
