// Blocks, as the Markdown of Discord's text displays.
import { inWords, type Block, type DrawnVisual, type Place, type Visual } from '../../screen/blocks.js';
import { bar, gallowsLines, legend, livesLine, maskLines, medal, SQUARES, squares } from '../../screen/characters.js';
import { present, rich, strong } from '../../screen/text.js';
import { count, percent } from '../../screen/wording.js';
import { drawBoards } from './boards.js';
import { codeBlock, markdown } from './markdown.js';

function placeLine(row: Place, visual: DrawnVisual): string {
  const { place, name, points, remark } = row;
  const line = markdown(rich`${strong(`${place}º`)} ${name}: ${count(points, 'ponto')}`);
  return present(line, medal(row, visual), remark && markdown(`(${remark})`)).join(' ');
}

/** The lines of each display that a block takes. */
function drawBlock(block: Block, visual: DrawnVisual, icons: boolean): (readonly string[])[] {
  switch (block.type) {
    case 'heading':
      return [[`### ${markdown(block.text)}`]];
    case 'aside':
      return [[`-# ${markdown(block.text)}`]];
    case 'warning':
      return [[`${icons ? '⚠️ ' : ''}${markdown(strong(block.text))}`]];
    case 'paragraph':
      return [block.lines.map(markdown)];
    case 'list':
      return [block.lines.map((line) => `- ${markdown(line)}`)];
    case 'verbatim':
      return [[codeBlock([block.text])]];
    case 'tiles':
      return drawBoards(block, visual);
    case 'squares':
      return block.boards.map((rows, index) =>
        present(block.boards.length > 1 && `Palavra ${index + 1}`, ...rows.map((marks) => squares(marks, visual))),
      );
    case 'legend':
      return [[`-# ${legend((mark) => SQUARES[visual][mark])}`]];
    case 'gallows':
      return [present(codeBlock(gallowsLines(block)), livesLine(block))];
    case 'mask':
      return [[codeBlock(maskLines(block.mask))]];
    case 'bars':
      return [block.bars.map(({ label, share }) => `${bar(share)} ${markdown(label)}: ${percent(share)}`)];
    case 'places':
      return [block.places.map((place) => placeLine(place, visual))];
  }
}

/** These belong with what comes before them, and take no display of their own. */
const FOLLOWERS: readonly Block['type'][] = ['aside', 'legend', 'list', 'verbatim', 'gallows', 'bars'];

/** The text of each display, of which there are `most` at most. */
export function drawBlocks(blocks: readonly (Block | string)[], visual: Visual, most: number): string[] {
  if (blocks.every((block) => typeof block === 'string')) return [...blocks];
  const spoken = visual === 'texto';
  const displays: string[][] = [];
  for (const block of spoken ? inWords(blocks as Block[]) : (blocks as Block[])) {
    for (const lines of drawBlock(block, spoken ? 'cores' : visual, !spoken)) {
      const joins = FOLLOWERS.includes(block.type) || displays.length === most;
      if (!joins || !displays.at(-1)?.push(...lines)) displays.push([...lines]);
    }
  }
  return displays.map((lines) => lines.join('\n'));
}
