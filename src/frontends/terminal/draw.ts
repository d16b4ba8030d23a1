// Blocks, as lines for a terminal.
import { inWords, type Block, type DrawnVisual, type Place, type Visual } from '../../screen/blocks.js';
import {
  bar,
  gallowsLines,
  legend,
  livesLine,
  maskLines,
  medal,
  sideBySide,
  SQUARES,
  squares,
} from '../../screen/characters.js';
import { present } from '../../screen/text.js';
import { count, percent } from '../../screen/wording.js';
import { cell, drawBoards } from './boards.js';
import type { Painter } from './paint.js';

const CHOICE_GAP = '   ';

function placeLines(places: readonly Place[], visual: DrawnVisual, { paint, text }: Painter): string[] {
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

function drawBlock(block: Block, visual: DrawnVisual, painter: Painter): readonly string[] {
  const { paint, text } = painter;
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
    case 'verbatim':
      return [text(block.text)];
    case 'tiles':
      return drawBoards(block, visual, painter);
    case 'squares': {
      const columns = block.boards.map((rows) => rows.map((marks) => squares(marks, visual)));
      return sideBySide(columns, '  '.repeat(block.boards[0]?.[0]?.length ?? 0), CHOICE_GAP);
    }
    case 'legend':
      return [legend((mark) => (painter.hasColours ? cell(' ', mark, visual, painter) : SQUARES[visual][mark]))];
    case 'gallows':
      return present(...gallowsLines(block), livesLine(block));
    case 'mask':
      return present(...maskLines(block.mask), block.clue && text(`Dica: ${block.clue}`));
    case 'bars':
      return block.bars.map(({ label, share }) => `${bar(share)} ${label}: ${percent(share)}`);
    case 'places':
      return placeLines(block.places, visual, painter);
  }
}

/** These belong with what comes before them, with no blank line between. */
const FOLLOWERS: readonly Block['type'][] = ['aside', 'legend', 'warning', 'list', 'verbatim', 'bars'];

export function drawBlocks(blocks: readonly Block[], visual: Visual, painter: Painter): string {
  const spoken = visual === 'texto';
  const lines = (spoken ? inWords(blocks) : blocks).flatMap((block, index) => [
    ...(index === 0 || FOLLOWERS.includes(block.type) ? [] : ['']),
    ...drawBlock(block, spoken ? 'cores' : visual, painter),
  ]);
  return lines.join('\n');
}

/** “[1] Chutar   [2] Desistir”, wrapped to the terminal's width. */
export function drawChoices(labels: readonly (readonly [number, string])[], width: number, { paint }: Painter): string {
  let used = 0;
  const items = labels.map(([number, label]) => {
    const length = `[${number}] ${label}`.length;
    const gap = used === 0 ? '' : used + CHOICE_GAP.length + length > width ? '\n' : CHOICE_GAP;
    used = gap === '\n' ? length : used + gap.length + length;
    return `${gap}${paint('cyan', `[${number}]`)} ${label}`;
  });
  return items.join('');
}
