// What a message shows. Each front end decides how.
import type { Table } from './table.js';
import { type Optional, present, type Text } from './text.js';
import { count } from './wording.js';

export const VISUALS = ['cores', 'contraste', 'texto'] as const;
export type Visual = (typeof VISUALS)[number];
export type DrawnVisual = Exclude<Visual, 'texto'>;

export type Mark = 'correct' | 'present' | 'absent';

/** A word position by position, with null for each hidden letter. */
export type Mask = readonly (string | null)[];

export interface TileRow {
  readonly guess: string;
  readonly marks: readonly Mark[];
}

export interface TileBoard {
  readonly rows: readonly TileRow[];
  readonly solved: boolean;
  /** The best mark that each letter has had. Absent once there is nothing left to guess here. */
  readonly keyboard?: Readonly<Partial<Record<string, Mark>>>;
}

export interface Tiles {
  readonly type: 'tiles';
  readonly boards: readonly TileBoard[];
  readonly letters: number;
  /** The empty rows under each unsolved board. */
  readonly triesLeft: number;
  /** How the last guess went, for a screen reader that has heard the others. */
  readonly latest?: readonly string[];
}

export interface Gallows {
  readonly type: 'gallows';
  readonly mask: Mask;
  readonly wrong: readonly string[];
  /** Absent once the game is over. */
  readonly lives?: { readonly left: number; readonly of: number };
}

/** A crossword's square. A mark of `present` is for a revealed letter, and `absent` for one that was never found. */
export interface GridSquare {
  readonly number?: number;
  readonly letter?: string;
  readonly mark?: Mark;
}

export interface Clue {
  readonly number: number;
  readonly isAcross: boolean;
  readonly text: string;
  readonly squares: readonly (readonly [row: number, column: number])[];
  readonly isFilled: boolean;
  /** With a square's position after it, from 1, this guess reveals that square. */
  readonly reveal?: string;
}

export interface Crossword {
  readonly type: 'crossword';
  /** Row by row, with null where no word passes. */
  readonly grid: readonly (readonly (GridSquare | null)[])[];
  readonly clues: readonly Clue[];
  /** The letters of each wrong answer. */
  readonly wrong: readonly string[];
  readonly revealLabel: string;
  /** For a front end that has only text: the open clues that fit a message, and the words found. */
  readonly clueLines: readonly Text[];
  readonly foundLine?: Text;
}

export interface Place {
  readonly place: number;
  readonly name: string;
  readonly points: number;
  readonly remark?: string;
}

/** A word on one side, and its meaning on the other. */
export interface Flashcard {
  readonly word: string;
  readonly meaning: string;
}

/** What is drawn, rather than read. */
export type Figure =
  | Tiles
  | Gallows
  | Crossword
  | { readonly type: 'mask'; readonly mask: Mask; readonly clue?: string }
  /** Its message has a button for each of the choices. With none, the answer is typed. */
  | { readonly type: 'question'; readonly text: string; readonly choices: readonly string[] }
  /** Boards without their letters, which spoil nothing. */
  | { readonly type: 'squares'; readonly boards: readonly (readonly (readonly Mark[])[])[] }
  | { readonly type: 'flashcards'; readonly cards: readonly Flashcard[] }
  | { readonly type: 'legend' }
  | { readonly type: 'bars'; readonly bars: readonly { readonly label: string; readonly share: number }[] }
  | { readonly type: 'places'; readonly places: readonly Place[] };

export interface Highlight {
  readonly value: string;
  readonly label: string;
}

export type Block =
  | { readonly type: 'heading' | 'aside' | 'warning'; readonly text: Text }
  /** `news` is what the request just changed. `highlights` say what the lines do, for a front end with large type. */
  | {
      readonly type: 'paragraph';
      readonly lines: readonly Text[];
      readonly news?: boolean;
      readonly highlights?: readonly Highlight[];
    }
  | { readonly type: 'list'; readonly lines: readonly Text[] }
  | Table
  /** `spoken` takes the figure's place in the visual `texto`. */
  | (Figure & { readonly spoken: readonly Text[] });

export const heading = (text: Text): Block => ({ type: 'heading', text });
export const aside = (text: Text): Block => ({ type: 'aside', text });
export const warning = (text: Text): Block => ({ type: 'warning', text });
export const paragraph = (...lines: Optional<Text>[]): Block => ({ type: 'paragraph', lines: present(...lines) });
export const news = (...lines: Optional<Text>[]): Block => ({
  type: 'paragraph',
  lines: present(...lines),
  news: true,
});
export const bullets = (lines: readonly Text[]): Block => ({ type: 'list', lines });

/** Drops the blocks that a condition left out, or left empty. */
export function stack(...blocks: Optional<Block>[]): Block[] {
  return present(...blocks).filter((block) => !('lines' in block) || block.lines.length > 0);
}

function urgency(block: Block, index: number): number {
  if (index === 0 && block.type === 'heading') return 3;
  return block.type === 'warning' ? 2 : Number('news' in block);
}

/** The blocks for the visual `texto`: no figure, and the news first, since a screen reader starts at the top. */
export function inWords(blocks: readonly Block[]): Block[] {
  const read = blocks
    .map((block, index) => ({ block, urgency: urgency(block, index) }))
    .sort((a, b) => b.urgency - a.urgency)
    .map(({ block }) => ('spoken' in block ? paragraph(...block.spoken) : block));
  return stack(...read);
}

export function placesBlock(rows: readonly Place[], ifEmpty: string): Block {
  const places = rows.map(({ place, name, points, remark }) => ({ place, name, points, remark }));
  const spoken = places.map(
    ({ place, name, points, remark }) =>
      `${place}º lugar: ${name}, ${count(points, 'ponto')}${remark ? ` (${remark})` : ''}`,
  );
  return rows.length > 0 ? { type: 'places', places, spoken } : paragraph(ifEmpty);
}
