// Tiles in a message: boards in pairs, since a phone's line holds about eleven emoji.
import { fold } from '../../base/letters.js';
import type { Crossword, DrawnVisual, GridSquare, Mark, Mask, TileBoard, TileRow, Tiles } from '../../screen/blocks.js';
import {
  BEST_MARK_FIRST,
  EMPTY_SQUARE,
  letterGroups,
  lettersMarked,
  pairsOf,
  QWERTY,
  sideBySide,
  SQUARES,
  squares,
} from '../../screen/characters.js';
import { present } from '../../screen/text.js';
import type { TileEmoji } from './tiles.js';

export interface BoardStyle {
  readonly visual: DrawnVisual;
  readonly tile?: TileEmoji;
  /** Letters on every board, on one of each pair (both have the same guesses), or on none, with the guess beside them. */
  readonly rows: 'all' | 'once' | 'none';
  readonly keyboard: boolean;
}

/** A lettered tile's markup takes 25 of a message's 4,000 characters, so a long message shows fewer of them. */
export const RICHEST_FIRST = [
  { rows: 'all', keyboard: true },
  { rows: 'once', keyboard: true },
  { rows: 'once', keyboard: false },
  { rows: 'none', keyboard: false },
] as const;

const GAP = '\u2003';
/** Keeps a board in its column where its neighbour has ended. */
const FILLER = '▪️';
/** Discord's apps stop drawing a text display at about a hundred emoji. */
const EMOJI_A_DISPLAY = 96;
export const EMOJI_A_LINE = 11;
const NUMBERS = ['1️⃣', '2️⃣', '3️⃣', '4️⃣', '5️⃣', '6️⃣', '7️⃣', '8️⃣', '9️⃣', '🔟'];
const OPEN_SQUARE = '⬜';
const CORNERS: Readonly<Record<number, readonly string[]>> = { 2: ['⬅️', '➡️'], 4: ['↖️', '↗️', '↙️', '↘️'] };

const hasEveryTile = ({ guess }: TileRow, { tile, visual }: BoardStyle): boolean =>
  Array.from(guess).every((letter) => tile?.(letter, 'correct', visual));

const emptyTile = ({ tile, visual }: BoardStyle): string | undefined => tile?.('', 'empty', visual);

function lettered({ guess, marks }: TileRow, { tile, visual }: BoardStyle): string {
  const tileAt = (mark: Mark, letter: string): string | undefined =>
    tile?.(letter, mark, visual) ?? tile?.(fold(letter), mark, visual);
  return marks.map((mark, place) => tileAt(mark, guess.charAt(place))).join('');
}

function pairLines(pair: readonly TileBoard[], { boards, letters, triesLeft }: Tiles, style: BoardStyle): string[] {
  const rowAt = (turn: number): TileRow | undefined => pair.find(({ rows }) => rows[turn])?.rows[turn];
  const blank = (style.rows === 'all' ? emptyTile(style) : undefined) ?? EMPTY_SQUARE;
  const columns = pair.map(({ rows, solved }) => {
    const hasLetters = (row: TileRow, turn: number): boolean =>
      style.rows === 'all' || (style.rows === 'once' && row === rowAt(turn));
    // Four boards with their empty rows would not fit a phone's screen.
    const empty = boards.length > 2 ? Number(rows.length === 0) : triesLeft;
    return [
      ...rows.map((row, turn) => (hasLetters(row, turn) ? lettered(row, style) : squares(row.marks, style.visual))),
      ...Array<string>(solved ? 0 : empty).fill(blank.repeat(letters)),
    ];
  });
  return sideBySide(columns, FILLER.repeat(letters), GAP).map((line, turn) => {
    const row = rowAt(turn);
    return row && (style.rows === 'none' || !hasEveryTile(row, style)) ? `${line} ${row.guess}` : line;
  });
}

function keyboardLines(keyboard: TileBoard['keyboard'], { tile, visual }: BoardStyle): string[] {
  return QWERTY.map(
    (keys, row) =>
      GAP.repeat(row) + Array.from(keys, (key) => tile?.(key, keyboard?.[key] ?? 'unused', visual)).join(''),
  );
}

/** Each letter with the best mark that it has on any of these boards. */
function bestOf(boards: readonly TileBoard[]): TileBoard['keyboard'] {
  const marked = BEST_MARK_FIRST.toReversed().flatMap((mark) =>
    boards.flatMap(({ keyboard }) => lettersMarked(keyboard, mark).map((letter) => [letter, mark] as const)),
  );
  return Object.fromEntries(marked);
}

/** The letters played so far on each unsolved board: as keyboards, or as lists where those do not fit. */
function alphabetLines({ boards }: Tiles, style: BoardStyle): string[] {
  const open = boards.filter(({ keyboard }) => keyboard);
  const label = (board: TileBoard): string | false => {
    const index = boards.indexOf(board);
    return boards.length > 1 && present(CORNERS[boards.length]?.[index], `**Palavra ${index + 1}**`).join(' ');
  };
  const known = (marks?: readonly Mark[]): string[] =>
    open.map((board) =>
      present(label(board), letterGroups(board.keyboard, style.visual, marks) || 'nenhuma letra ainda').join(': '),
    );

  const isUntouched = open.every(({ rows }) => rows.length === 0);
  if (open.length === 0 || (isUntouched && !style.keyboard)) return [];
  if (!style.keyboard) return [...known(), `Não usadas: ${lettersMarked(bestOf(open), undefined).join(' ')}`];
  if (isUntouched) return keyboardLines({}, style);
  if (boards.length <= 2)
    return open.flatMap((board) => present(label(board), ...keyboardLines(board.keyboard, style)));
  // Four keyboards would be too tall. A letter that was played and is not on a board's line is not in its word.
  return [...known(['correct', 'present']), ...keyboardLines(bestOf(open), style)];
}

const emojiIn = (lines: readonly string[]): number =>
  lines.join('').match(/<:\w+:\d+>|\p{Extended_Pictographic}/gu)?.length ?? 0;

/** Groups the sections into as few displays as the limit on emoji allows. */
function packed(sections: readonly string[][]): string[][] {
  const displays: string[][] = [];
  for (const section of sections.filter(({ length }) => length > 0)) {
    const last = displays.at(-1);
    if (last && emojiIn(last) + emojiIn(section) <= EMOJI_A_DISPLAY) last.push('', ...section);
    else displays.push(section);
  }
  return displays;
}

export function drawBoards(tiles: Tiles, style: BoardStyle): string[][] {
  return packed([...pairsOf(tiles.boards).map((pair) => pairLines(pair, tiles, style)), alphabetLines(tiles, style)]);
}

/** Each word of a phrase on its own line. What has no tile, such as a hyphen or a digit, is in bold. */
export function drawMask(mask: Mask, style: BoardStyle): string[] {
  const cells = mask.map((shown) => {
    if (shown === null) return emptyTile(style);
    return shown === ' ' ? '\n' : (style.tile?.(shown, 'correct', style.visual) ?? ` **${shown}** `);
  });
  return cells.join('').split('\n');
}

export function drawSquares(boards: readonly (readonly (readonly Mark[])[])[], visual: DrawnVisual): string[][] {
  const filler = FILLER.repeat(boards[0]?.[0]?.length ?? 0);
  const columns = boards.map((rows) => rows.map((marks) => squares(marks, visual)));
  return packed(pairsOf(columns).map((pair) => sideBySide(pair, filler, GAP)));
}

/** A crossword that is at most `EMOJI_A_LINE` squares wide. */
export function drawGrid({ grid }: Crossword, style: BoardStyle): string[][] {
  const tile = style.rows === 'all' ? style.tile : undefined;
  function drawSquare(square: GridSquare | null): string {
    if (!square) return FILLER;
    const { letter = '', mark, number = 0 } = square;
    if (mark) return tile?.(letter, mark, style.visual) ?? SQUARES[style.visual][mark];
    return NUMBERS[number - 1] ?? tile?.('', 'empty', style.visual) ?? OPEN_SQUARE;
  }
  const lines = grid.map((row) => row.map(drawSquare).join(''));
  const size = Math.floor(EMOJI_A_DISPLAY / (grid[0]?.length ?? 1));
  return lines.flatMap((_, index) => (index % size === 0 ? [lines.slice(index, index + size)] : []));
}
