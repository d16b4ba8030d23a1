import type { Mode, Tally } from './rules.js';
import type { Finale, Scene } from '../play/scene.js';
import type { Visual } from '../servers/settings.js';
import type { Button } from '../screen/reply.js';
import { count } from '../views/text.js';

export type Key = Pick<Button, 'label' | 'style' | 'disabled'> & { readonly guess: string };

/** How one game looks. board.ts adds what all games have in common. */
export interface GameView<Board = unknown, Refusal = unknown> {
  readonly name: string;
  /** Its modes, the default first, each with the name that its boards bear. */
  readonly modes: readonly [readonly [Mode, string], ...(readonly [Mode, string])[]];
  /** What its guess form asks for. */
  readonly prompt: string;
  /** What a result is measured in. */
  readonly measure: keyof Tally;
  /** Whether its command has the action `analise`. */
  readonly analysable?: boolean;
  howToPlay(visual: Visual): string;
  /** One block for each part of the board. */
  draw(scene: Scene<Board>, visual: Visual): string[];
  keyboard?(board: Board, visual: Visual): Key[];
  /** What to say of the guess just played, when the game goes on. */
  feedback?(board: Board): string;
  explain(refusal: Refusal): string;
  /** The line that announces a win, and the one that gives the words of a game not won. */
  victory(finale: Finale): string;
  reveal(words: readonly string[]): string;
  /** The game without its letters, for sharing. */
  grid(board: Board, visual: Visual): string[];
}

/** “em 3 tentativas”, “com 2 erros”. */
export function effort({ tries, misses }: Tally, measure: keyof Tally): string {
  if (measure === 'tries') return `em ${count(tries, 'tentativa')}`;
  return misses === 0 ? 'sem nenhum erro' : `com ${count(misses, 'erro')}`;
}
