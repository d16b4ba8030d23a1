// Text and blocks, as lines for a terminal. Everything is drawn in colour, which is stripped where there is none.
import { stripVTControlCharacters, styleText } from 'node:util';
import {
  type Block,
  type DrawnVisual,
  inWords,
  type Mark,
  type Place,
  type TileBoard,
  type Tiles,
  type Visual,
} from '../../screen/blocks.js';
import {
  bar,
  EMPTY_SQUARE,
  gallowsLines,
  gridLines,
  legend,
  letterGroups,
  lettersMarked,
  livesLine,
  maskLines,
  medal,
  QWERTY,
  sideBySide,
  SQUARES,
  squares,
} from '../../screen/characters.js';
import type { Button } from '../../screen/reply.js';
import { tableLines } from '../../screen/table.js';
import { present, type Span, spansOf, strong, type Text } from '../../screen/text.js';
import { count, inTime, percent } from '../../screen/wording.js';

type Style = Parameters<typeof styleText>[0];

/** The width of a keyboard's top row. Four boards this wide, with their gaps, take 79 columns. */
const KEYBOARD_COLUMNS = 19;
const CELL_COLUMNS = 3;
const USUAL_COLUMNS = 80;

const STYLES: Readonly<Record<DrawnVisual, Readonly<Record<Mark, Style>>>> = {
  cores: { correct: ['black', 'bgGreen'], present: ['black', 'bgYellow'], absent: ['whiteBright', 'bgGray'] },
  contraste: {
    correct: ['black', 'bgYellowBright'],
    present: ['whiteBright', 'bgBlue'],
    absent: ['whiteBright', 'bgGray'],
  },
};
/** In `contraste`, brackets tell the marks apart without colour. */
const FRAMES: Readonly<Record<Mark, string>> = { correct: '[]', present: '<>', absent: '  ' };

const GAP = '   ';

const paint = (style: Style, text: string): string => styleText(style, text, { validateStream: false });

const text = (line: Text): string => spansOf(line).map(drawSpan).join('');

function drawSpan(span: Span): string {
  // A control character in a stored name or clue must not reach the terminal as a command.
  if (typeof span === 'string') return span.replace(/\p{Cc}/gu, ' ');
  switch (span.type) {
    case 'spoiler':
    case 'strong':
      return paint('bold', text(span.text));
    case 'code':
      return paint('cyan', text(span.text));
    case 'command':
      return paint('cyan', `/${span.name}`);
    case 'term':
      return span.elsewhere;
    case 'link':
      return `${span.text} (${span.url})`;
    case 'moment':
      return inTime((span.epochMs - Date.now()) / 1000);
    default:
      return text(span.id);
  }
}

function cell(letter: string, mark: Mark, visual: DrawnVisual): string {
  const frame = FRAMES[visual === 'contraste' ? mark : 'absent'];
  return paint(STYLES[visual][mark], frame.charAt(0) + letter + frame.charAt(1));
}

function key(letter: string, mark: Mark | undefined, visual: DrawnVisual): string {
  if (mark === undefined) return letter;
  if (mark === 'absent') return paint('dim', '·');
  return paint(STYLES[visual][mark], visual === 'contraste' && mark === 'present' ? letter.toLowerCase() : letter);
}

/** Every board side by side, over its own keyboard. */
function inCells({ boards, letters, triesLeft }: Tiles, visual: DrawnVisual): string[] {
  const width = Math.max(KEYBOARD_COLUMNS, letters * CELL_COLUMNS);
  const centred = (line: string, columns: number): string =>
    ' '.repeat(Math.floor((width - columns) / 2)) + line + ' '.repeat(Math.ceil((width - columns) / 2));

  const grid = ({ rows, solved }: TileBoard): string[] =>
    [
      ...rows.map(({ guess, marks }) => marks.map((mark, place) => cell(guess.charAt(place), mark, visual)).join('')),
      ...Array<string>(solved ? 0 : triesLeft).fill(paint('dim', ' _ '.repeat(letters))),
    ].map((line) => centred(line, letters * CELL_COLUMNS));
  // Four keyboards with spaced keys would run into each other.
  const keyGap = boards.length > 2 ? '' : ' ';
  const keys = ({ keyboard }: TileBoard): string[] =>
    (keyboard ? QWERTY : []).map((row) =>
      centred(
        Array.from(row, (letter) => key(letter, keyboard?.[letter], visual)).join(keyGap),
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

function placeLines(places: readonly Place[], visual: DrawnVisual): string[] {
  const label = ({ name }: Place): string => `${text(name)}:`;
  const width = Math.max(...places.map((row) => label(row).length));
  return places.map((row) =>
    present(
      paint('bold', `${row.place}º`.padStart(3)),
      label(row).padEnd(width),
      count(row.points, 'ponto'),
      medal(row, visual),
      row.remark && `(${row.remark})`,
    ).join(' '),
  );
}

function drawBlock(block: Block, visual: DrawnVisual, hasColours: boolean): readonly string[] {
  switch (block.type) {
    case 'heading':
      return [paint(['bold', 'underline'], text(block.text))];
    case 'aside':
      return [paint('dim', text(block.text))];
    case 'warning':
      return [paint(['bold', 'yellow'], text(block.text))];
    case 'paragraph':
      return block.lines.map(text);
    case 'list':
      return block.lines.map((line) => `- ${text(line)}`);
    case 'table':
      return tableLines(block).map(text);
    case 'tiles':
      return hasColours ? inCells(block, visual) : inSquares(block, visual);
    case 'squares': {
      const columns = block.boards.map((rows) => rows.map((marks) => squares(marks, visual)));
      return sideBySide(columns, '  '.repeat(block.boards[0]?.[0]?.length ?? 0), GAP);
    }
    case 'legend':
      return [legend((mark) => (hasColours ? cell(' ', mark, visual) : SQUARES[visual][mark]))];
    case 'gallows':
      return present(...gallowsLines(block), livesLine(block));
    case 'mask':
      return present(
        ...maskLines(block.mask, (letter) => paint(STYLES[visual].correct, letter)),
        block.clue && text(`Dica: ${block.clue}`),
      );
    case 'crossword': {
      const width = (block.grid[0]?.length ?? 0) * CELL_COLUMNS > USUAL_COLUMNS ? CELL_COLUMNS - 1 : CELL_COLUMNS;
      const grid = gridLines(block, width, (letter, mark) => paint(STYLES[visual][mark], letter));
      return [...grid, '', ...block.clueLines.map(text)];
    }
    case 'question':
      return [text(strong(block.text))];
    case 'flashcards':
      return block.spoken.map(text);
    case 'bars':
      return block.bars.map(({ label, share }) => `${bar(share)} ${label}: ${percent(share)}`);
    case 'places':
      return placeLines(block.places, visual);
  }
}

/** These belong with what comes before them, with no blank line between. */
const FOLLOWERS: readonly Block['type'][] = ['aside', 'legend', 'warning', 'list', 'bars'];

export function drawBlocks(blocks: readonly Block[], visual: Visual, hasColours: boolean): string {
  const spoken = visual === 'texto';
  const lines = (spoken ? inWords(blocks) : blocks).flatMap((block, index) => [
    ...(index === 0 || FOLLOWERS.includes(block.type) ? [] : ['']),
    ...drawBlock(block, spoken ? 'cores' : visual, hasColours),
  ]);
  return hasColours ? lines.join('\n') : stripVTControlCharacters(lines.join('\n'));
}

/** “[1] Chutar   [2] Desistir   [0] Menu”, wrapped to the terminal's width. */
export function drawButtons(buttons: readonly Button[], width: number, hasColours: boolean): string {
  const [menu = '', ...others] = buttons.map(
    ({ label }, number) => `${hasColours ? paint('cyan', `[${number}]`) : `[${number}]`} ${label}`,
  );
  return [...others, menu].reduce((drawn, button) => {
    const lastLine = stripVTControlCharacters(drawn.slice(drawn.lastIndexOf('\n') + 1) + GAP + button);
    return drawn + (lastLine.length > width ? '\n' : GAP) + button;
  });
}
