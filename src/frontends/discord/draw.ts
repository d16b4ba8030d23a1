// Text and blocks, as the Markdown of Discord's text displays.
import { fold, isLetters } from '../../base/letters.js';
import {
  type Block,
  type Crossword,
  type DrawnVisual,
  inWords,
  type Mask,
  type Place,
  type Visual,
} from '../../screen/blocks.js';
import {
  bar,
  gallowsLines,
  gridLines,
  legend,
  livesLine,
  maskLines,
  medal,
  PHONE_COLUMNS,
  SQUARES,
} from '../../screen/characters.js';
import { tableLines } from '../../screen/table.js';
import { present, rich, type Span, spansOf, strong, type Text } from '../../screen/text.js';
import { count, percent } from '../../screen/wording.js';
import { type BoardStyle, drawBoards, drawGrid, drawMask, drawSquares, EMOJI_A_LINE, RICHEST_FIRST } from './boards.js';
import { withoutMarkup } from './markup.js';
import type { TileEmoji } from './tiles.js';

const MOST_CHARACTERS = 4000;
const ZERO_WIDTH_SPACE = '\u200b';
/** Formatting anywhere, what makes a link or an emoji code, and what starts a list. */
const SPECIAL = /[\\*_~`|<>[\]#]|[:/](?=\S)|(?<=^ ?)[-+](?= |$)|(?<=^ ?\d+)\./g;

/** Makes text show as it is: never as Markdown, a link, a mention or an emoji code. */
function escape(text: string): string {
  return withoutMarkup(text).replace(/\s+/g, ' ').replace(SPECIAL, '\\$&').replaceAll('@', `@${ZERO_WIDTH_SPACE}`);
}

/** A backtick would end a piece of code, where nothing can be escaped. */
const withoutBackticks = (text: string): string => text.replaceAll('`', "'");

function spanMarkdown(span: Span): string {
  if (typeof span === 'string') return escape(span);
  switch (span.type) {
    case 'strong':
      return `**${markdown(span.text)}**`;
    case 'spoiler':
      return `||${markdown(span.text)}||`;
    case 'code':
      return `\`${withoutBackticks(span.text)}\``;
    case 'command':
      return `\`/${span.name}\``;
    case 'term':
      return span.elsewhere;
    case 'link':
      return `[${escape(span.text)}](${span.url})`;
    case 'moment':
      return `<t:${Math.floor(span.epochMs / 1000)}:R>`;
    case 'channel':
      return `<#${span.id}>`;
    case 'role':
      return `<@&${span.id}>`;
  }
}

export function markdown(text: Text): string {
  return spansOf(text).map(spanMarkdown).join('');
}

function codeBlock(lines: readonly string[]): string {
  return ['```', ...lines.map(withoutBackticks), '```'].join('\n');
}

/** As tiles, with each word on a line. Without tiles the letters are bold, and named again beside a coloured square. */
function highlightedLines(mask: Mask, style: BoardStyle): string[] {
  if (style.tile) return drawMask(mask, style);
  const lines = maskLines(mask, (letter) => `**${letter}**`).map((line) => line.replaceAll('_', '\\_'));
  const letters = new Set(mask.map((shown) => fold(shown ?? '')).filter(isLetters));
  const isOpen = mask.includes(null) && letters.size > 0;
  return present(...lines, isOpen && `${SQUARES[style.visual].correct} Em destaque: **${[...letters].join(' ')}**`);
}

const TOO_WIDE = '-# A grade é larga: gire o celular, ou guie-se pelas letras ao lado de cada dica.';

/** In emoji where a phone's line holds them, and otherwise in fixed-width text. */
function crosswordDisplays(crossword: Crossword, style: BoardStyle): string[][] {
  const { grid, clueLines, foundLine } = crossword;
  const columns = grid[0]?.length ?? 0;
  const isText = columns > EMOJI_A_LINE;
  const hasLetters = isText || (style.tile !== undefined && style.rows === 'all');
  const lines = present(...clueLines.map(markdown), !hasLetters && foundLine && `-# ${markdown(foundLine)}`);
  const drawn = isText
    ? [present(codeBlock(gridLines(crossword, 2)), 2 * columns > PHONE_COLUMNS && clueLines.length > 0 && TOO_WIDE)]
    : drawGrid(crossword, style);
  return lines.length > 0 ? [...drawn, lines] : drawn;
}

function placeLine(row: Place, visual: DrawnVisual): string {
  const { place, name, points, remark } = row;
  const line = markdown(rich`${strong(`${place}º`)} ${name}: ${count(points, 'ponto')}`);
  return present(line, medal(row, visual), remark && markdown(`(${remark})`)).join(' ');
}

/** The lines of each display that a block takes. */
function drawBlock(block: Block, style: BoardStyle, icons: boolean): (readonly string[])[] {
  const { visual } = style;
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
    case 'table':
      return [tableLines(block).map(markdown)];
    case 'tiles':
      return drawBoards(block, style);
    case 'squares':
      return drawSquares(block.boards, visual);
    case 'legend':
      return [[`-# ${legend((mark) => SQUARES[visual][mark])}`]];
    case 'gallows':
      return [present(codeBlock(gallowsLines(block)), livesLine(block))];
    case 'mask':
      return [
        present(...highlightedLines(block.mask, style), block.clue && markdown(rich`Dica: ${strong(block.clue)}`)),
      ];
    case 'crossword':
      return crosswordDisplays(block, style);
    case 'question':
      return [[markdown(strong(block.text))]];
    case 'flashcards':
      return [block.spoken.map(markdown)];
    case 'bars':
      return [block.bars.map(({ label, share }) => `${bar(share)} ${markdown(label)}: ${percent(share)}`)];
    case 'places':
      return [block.places.map((place) => placeLine(place, visual))];
  }
}

/** Whether a block shares the display of the one before. Emoji that have a display to themselves are drawn huge. */
function follows(previous: Block | undefined, block: Block): boolean {
  if (previous?.type === 'tiles' && block.type === 'paragraph') return !block.news;
  if (block.type === 'tiles' || block.type === 'mask' || block.type === 'crossword')
    return previous?.type === 'heading' || previous?.type === 'aside';
  return ['aside', 'legend', 'list', 'gallows', 'bars', 'squares'].includes(block.type);
}

function displaysOf(blocks: readonly Block[], style: BoardStyle, icons: boolean, most: number): string[] {
  const displays: string[][] = [];
  for (const [index, block] of blocks.entries()) {
    for (const [part, lines] of drawBlock(block, style, icons).entries()) {
      const last = displays.at(-1);
      if (last && (displays.length === most || (part === 0 && follows(blocks[index - 1], block)))) last.push(...lines);
      else displays.push([...lines]);
    }
  }
  return displays.map((lines) => lines.join('\n'));
}

const sizeOf = (displays: readonly string[]): number => displays.reduce((sum, { length }) => sum + length, 0);

/** Cuts the longest display until all fit. Views keep their text short, but cannot know how much escaping adds. */
function clipped(displays: string[]): string[] {
  const longest = displays.reduce((most, display) => (display.length > most.length ? display : most), '');
  if (sizeOf(displays) <= MOST_CHARACTERS) return displays;
  const shorter = `${longest.slice(0, Math.ceil(0.9 * longest.length)).toWellFormed()}…`;
  return clipped(displays.with(displays.indexOf(longest), shorter));
}

/** The text of each display, with as many lettered tiles as fit. `most` limits the number of displays. */
export function drawBlocks(blocks: readonly Block[], most: number, visual?: Visual, tileEmoji?: TileEmoji): string[] {
  const spoken = visual === 'texto';
  let displays: string[] = [];
  for (const lettering of tileEmoji ? RICHEST_FIRST : RICHEST_FIRST.slice(-1)) {
    const style: BoardStyle = { visual: visual === 'contraste' ? visual : 'cores', tile: tileEmoji, ...lettering };
    displays = displaysOf(spoken ? inWords(blocks) : blocks, style, !spoken, most);
    if (sizeOf(displays) <= MOST_CHARACTERS) break;
  }
  return clipped(displays);
}
