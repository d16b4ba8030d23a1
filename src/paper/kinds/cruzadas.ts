import type { Random } from '../../base/random.js';
import { type Layout, layOut, squareAt, squaresOf } from '../../games/cruzadas/layout.js';
import { nameInGrid, withReferences } from '../../games/cruzadas/references.js';
import { clueLines, type Kind } from '../exercise.js';
import { drawClues, fitsWithGrid, type Frame, frameIn, type Section, SIDE, type Square } from '../grid.js';
import { type Item, WIDEST_GRID } from '../order.js';
import type { Pdf } from '../pdf.js';
import { write, writeCentred } from '../text.js';

type Word = Layout['placed'][number];

/** In points, roughly: what a page has for its grid and clues, and what a line of clues takes from that. */
const ROOM = 560;
const CLUE_LINE = 7.2;
const MOST_ROWS = 20;
const LOOSE_COLUMNS = 20;
/** Fewer words have one most compact grid, which every version would get. */
const FEWEST_TO_COMPACT = 10;

/** Puts the words that cross no other side by side under the grid, so that none is left out. */
function withLooseWords(grid: Layout): Layout {
  const placed = [...grid.placed];
  let { rows, columns } = grid;
  let column = Infinity;
  for (const word of grid.leftOut) {
    const { length } = squaresOf(word);
    if (column + length > Math.max(grid.columns, LOOSE_COLUMNS)) [rows, column] = [rows + 2, 0];
    placed.push({ word, row: rows - 1, column, isAcross: true, number: (placed.at(-1)?.number ?? 0) + 1 });
    columns = Math.max(columns, column + length);
    column += length + 1;
  }
  return { rows, columns, placed, leftOut: [] };
}

function layOutAll(items: readonly Item[], random: Random): Layout {
  const words = items.map(({ word }) => word);
  const rows = Math.min(MOST_ROWS, Math.floor((ROOM - CLUE_LINE * clueLines(items)) / SIDE.least));
  const within = (rows: number): Layout =>
    layOut(words, random, { rows, columns: WIDEST_GRID }, words.length >= FEWEST_TO_COMPACT);
  const tight = within(rows);
  // Loose words cost two rows as well.
  return tight.leftOut.length > 0 ? withLooseWords(within(rows + 2)) : tight;
}

const oncePerSquare = <Cell extends Square>(cells: readonly Cell[]): Cell[] => [
  ...new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell])).values(),
];

function drawGrid(pdf: Pdf, { at, side }: Frame, words: readonly Word[], isSolved: boolean): void {
  const letters = words.flatMap((word) =>
    Array.from(squaresOf(word.word), (letter, index) => ({ letter, ...squareAt(word, index) })),
  );
  for (const { letter, ...square } of oncePerSquare(letters)) {
    const box = at(square);
    pdf
      .rect(box.x, box.y, side, side)
      .lineWidth(isSolved ? 0.5 : 0.9)
      .stroke('black');
    if (isSolved) writeCentred(pdf, letter, { ...box, y: box.y + side / 10 }, { size: side * 0.55, font: 'bold' });
  }
  for (const word of oncePerSquare(words)) {
    const { x, y } = at(word);
    write(pdf, String(word.number), { x: x + side / 14, y, width: side }, { size: Math.min(8, side * 0.32) });
  }
}

export const cruzadas: Kind = {
  instructions: 'Leia as dicas e escreva uma letra em cada quadrinho, sem espaços nem hífens.',
  fits: fitsWithGrid,
  make(items, random) {
    const grid = layOutAll(items, random);
    const names = new Map(grid.placed.map((word) => [word.word, nameInGrid(word)]));
    const clues = new Map(items.map(({ word, clue }) => [word, withReferences(clue, names)]));
    const [across, down] = [true, false].map((way) => grid.placed.filter(({ isAcross }) => isAcross === way));
    const section = (title: string, words: readonly Word[] = []): Section => ({
      title,
      lines: words.map(({ word, number }) => {
        const { length } = word.split(' ');
        return {
          label: `${number}.`,
          text: `${clues.get(word) ?? ''}${length > 1 ? ` (${length}\u00a0palavras)` : ''}`,
        };
      }),
    });
    return {
      draw(pdf, area) {
        const frame = drawClues(pdf, area, grid, [section('Horizontais', across), section('Verticais', down)]);
        drawGrid(pdf, frame, grid.placed, false);
      },
      answers: grid.placed.map(({ number, isAcross, word }) => ({
        label: `${number}.`,
        text: `${isAcross ? '→' : '↓'} ${word}`,
      })),
      drawSolved(pdf, area) {
        const frame = frameIn(area, grid);
        drawGrid(pdf, frame, grid.placed, true);
        return frame.height;
      },
    };
  },
};
