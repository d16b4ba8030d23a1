// Tiles in a terminal: every board side by side, over its own keyboard.
import type { DrawnVisual, Mark, TileBoard, Tiles } from '../../screen/blocks.js';
import { EMPTY_SQUARE, letterGroups, lettersMarked, QWERTY, sideBySide, squares } from '../../screen/characters.js';
import { present } from '../../screen/text.js';
import type { Painter, Style } from './paint.js';

/** A keyboard's top row, so that four boards and their gaps take 79 columns. */
const KEYBOARD_COLUMNS = 19;
const CELL_COLUMNS = 3;

const STYLES: Readonly<Record<DrawnVisual, Readonly<Record<Mark, Style>>>> = {
  cores: { correct: ['black', 'bgGreen'], present: ['black', 'bgYellow'], absent: ['whiteBright', 'bgGray'] },
  contraste: {
    correct: ['black', 'bgYellowBright'],
    present: ['whiteBright', 'bgBlue'],
    absent: ['whiteBright', 'bgGray'],
  },
};
/** In `contraste`, shape says it as well as hue. */
const FRAMES: Readonly<Record<Mark, string>> = { correct: '[]', present: '<>', absent: '  ' };

export function cell(letter: string, mark: Mark, visual: DrawnVisual, { paint }: Painter): string {
  const frame = FRAMES[visual === 'contraste' ? mark : 'absent'];
  return paint(STYLES[visual][mark], frame.charAt(0) + letter + frame.charAt(1));
}

function key(letter: string, mark: Mark | undefined, visual: DrawnVisual, { paint }: Painter): string {
  if (mark === undefined) return letter;
  if (mark === 'absent') return paint('dim', '·');
  return paint(STYLES[visual][mark], visual === 'contraste' && mark === 'present' ? letter.toLowerCase() : letter);
}

function inCells({ boards, letters, triesLeft }: Tiles, visual: DrawnVisual, painter: Painter): string[] {
  const width = Math.max(KEYBOARD_COLUMNS, letters * CELL_COLUMNS);
  const centred = (line: string, columns: number): string =>
    ' '.repeat(Math.floor((width - columns) / 2)) + line + ' '.repeat(Math.ceil((width - columns) / 2));

  const grid = ({ rows, solved }: TileBoard): string[] =>
    [
      ...rows.map(({ guess, marks }) =>
        marks.map((mark, place) => cell(guess.charAt(place), mark, visual, painter)).join(''),
      ),
      ...Array<string>(solved ? 0 : triesLeft).fill(painter.paint('dim', ' _ '.repeat(letters))),
    ].map((line) => centred(line, letters * CELL_COLUMNS));
  // Four keyboards with spaced keys would run into each other.
  const keyGap = boards.length > 2 ? '' : ' ';
  const keys = ({ keyboard }: TileBoard): string[] =>
    (keyboard ? QWERTY : []).map((row) =>
      centred(
        Array.from(row, (letter) => key(letter, keyboard?.[letter], visual, painter)).join(keyGap),
        Array.from(row).join(keyGap).length,
      ),
    );

  const [grids = [], keyboards = []] = [grid, keys].map((part) => sideBySide(boards.map(part), ' '.repeat(width), ' '));
  return keyboards.length > 0 ? [...grids, '', ...keyboards] : grids;
}

/** For a pipe, or a terminal with no colours. A square is two columns wide. */
function inSquares({ boards, letters, triesLeft }: Tiles, visual: DrawnVisual): string[] {
  const columns = boards.map(({ rows, solved }) => [
    ...rows.map(({ guess, marks }) => `${squares(marks, visual)} ${guess}`),
    ...Array<string>(solved ? 0 : triesLeft).fill(`${EMPTY_SQUARE.repeat(letters)} ${' '.repeat(letters)}`),
  ]);
  const played = boards.filter(({ keyboard, rows }) => keyboard && rows.length > 0);
  const known = (board: TileBoard): string =>
    present(boards.length > 1 && `${boards.indexOf(board) + 1}:`, letterGroups(board.keyboard, visual)).join(' ');
  return present(
    ...sideBySide(columns, ' '.repeat(3 * letters + 1), '   ').map((line) => line.trimEnd()),
    ...played.map(known),
    played[0] && `Não usadas: ${lettersMarked(played[0].keyboard, undefined).join(' ')}`,
  );
}

export function drawBoards(tiles: Tiles, visual: DrawnVisual, painter: Painter): string[] {
  return painter.hasColours ? inCells(tiles, visual, painter) : inSquares(tiles, visual);
}
