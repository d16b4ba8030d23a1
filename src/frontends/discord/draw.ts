// Blocks, as the Markdown of Discord's text displays.
import { inWords, type Block, type DrawnVisual, type Place, type Visual } from '../../screen/blocks.js';
import { bar, gallowsLines, legend, livesLine, maskLines, medal, SQUARES } from '../../screen/characters.js';
import { present, rich, strong } from '../../screen/text.js';
import { count, percent } from '../../screen/wording.js';
import { drawBoards, drawSquares, RICHEST_FIRST, type Pen } from './boards.js';
import { codeBlock, markdown } from './markdown.js';
import type { Tiles } from './tiles.js';

const MOST_CHARACTERS = 4000;

function placeLine(row: Place, visual: DrawnVisual): string {
  const { place, name, points, remark } = row;
  const line = markdown(rich`${strong(`${place}º`)} ${name}: ${count(points, 'ponto')}`);
  return present(line, medal(row, visual), remark && markdown(`(${remark})`)).join(' ');
}

/** The lines of each display that a block takes. */
function drawBlock(block: Block, pen: Pen, icons: boolean): (readonly string[])[] {
  const { visual } = pen;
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
      return drawBoards(block, pen);
    case 'squares':
      return drawSquares(block.boards, visual);
    case 'legend':
      return [[`-# ${legend((mark) => SQUARES[visual][mark])}`]];
    case 'gallows':
      return [present(codeBlock(gallowsLines(block)), livesLine(block))];
    case 'mask':
      return [present(codeBlock(maskLines(block.mask)), block.clue && markdown(`Dica: ${block.clue}`))];
    case 'bars':
      return [block.bars.map(({ label, share }) => `${bar(share)} ${markdown(label)}: ${percent(share)}`)];
    case 'places':
      return [block.places.map((place) => placeLine(place, visual))];
  }
}

/** Whether a block shares the display of the one before. Emoji that have a display to themselves are drawn huge. */
function follows(previous: Block | undefined, block: Block): boolean {
  if (previous?.type === 'tiles' && block.type === 'paragraph') return !block.news;
  if (block.type === 'tiles') return previous?.type === 'heading' || previous?.type === 'aside';
  return ['aside', 'legend', 'list', 'verbatim', 'gallows', 'bars', 'squares'].includes(block.type);
}

function displaysOf(blocks: readonly Block[], pen: Pen, icons: boolean, most: number): string[] {
  const displays: string[][] = [];
  for (const [index, block] of blocks.entries()) {
    for (const [part, lines] of drawBlock(block, pen, icons).entries()) {
      const last = displays.at(-1);
      if (last && (displays.length === most || (part === 0 && follows(blocks[index - 1], block)))) last.push(...lines);
      else displays.push([...lines]);
    }
  }
  return displays.map((lines) => lines.join('\n'));
}

const sizeOf = (displays: readonly string[]): number => displays.reduce((sum, { length }) => sum + length, 0);

/** Views leave room, but cannot know how much escaping adds to what is stored. */
function clipped(displays: string[]): string[] {
  const longest = displays.reduce((most, display) => (display.length > most.length ? display : most), '');
  if (sizeOf(displays) <= MOST_CHARACTERS) return displays;
  const shorter = `${longest.slice(0, Math.ceil(0.9 * longest.length)).toWellFormed()}…`;
  return clipped(displays.with(displays.indexOf(longest), shorter));
}

export interface Canvas {
  readonly visual?: Visual;
  /** Absent until the application has its emoji. */
  readonly tiles: Tiles | undefined;
  readonly mostDisplays: number;
}

/** The text of each display, with as many lettered tiles as fit. */
export function drawBlocks(blocks: readonly Block[], { visual = 'cores', tiles, mostDisplays }: Canvas): string[] {
  const spoken = visual === 'texto';
  let displays: string[] = [];
  for (const lettering of tiles ? RICHEST_FIRST : RICHEST_FIRST.slice(-1)) {
    const pen: Pen = { visual: spoken ? 'cores' : visual, tile: tiles ?? (() => undefined), ...lettering };
    displays = displaysOf(spoken ? inWords(blocks) : blocks, pen, !spoken, mostDisplays);
    if (sizeOf(displays) <= MOST_CHARACTERS) break;
  }
  return clipped(displays);
}
