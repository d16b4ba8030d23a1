// Measures and writes text. pdfkit wraps text in one font only, and a line here may need two.
import { type FontName, runsOf } from './fonts.js';
import type { Area, Pdf } from './pdf.js';

export interface Style {
  readonly size: number;
  readonly font?: FontName;
  readonly color?: string;
  readonly align?: 'left' | 'center' | 'right';
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const LINE_HEIGHT = 1.28;
/** From the top of a line, in sizes. It leaves capitals in the middle of the line. */
const BASELINE = 0.975;
const SMALLEST_SIZE = 5;

/** At size 1, by font and text. Finding the type that fits measures the same words many times. */
const widths = new Map<string, number>();

export function widthOf(pdf: Pdf, text: string, { size, font = 'regular' }: Style): number {
  const key = `${font} ${text}`;
  const width =
    widths.get(key) ?? runsOf(text, font).reduce((sum, run) => sum + pdf.font(run.path, 1).widthOfString(run.text), 0);
  widths.set(key, width);
  return width * size;
}

/** For a word that is wider than its box. */
function cutToFit(word: string, fits: (piece: string) => boolean): string[] {
  const pieces: string[] = [];
  for (const character of word) {
    const last = pieces.pop() ?? '';
    pieces.push(...(fits(last + character) ? [last + character] : [last, character]));
  }
  return pieces;
}

function linesOf(pdf: Pdf, text: string, width: number, style: Style): string[] {
  const fits = (piece: string, room: number): boolean => widthOf(pdf, piece.trimEnd(), style) <= room;
  const pieces = text
    .split(/(?<= |\p{L}-)/u)
    .flatMap((word) => (fits(word, width) ? word : cutToFit(word, (piece) => fits(piece, width))));
  const lines: string[] = [];
  let line = '';
  let used = 0;
  for (const piece of pieces) {
    // Widths add up only across a space, since letters side by side are kerned.
    const hasRoom = line.endsWith(' ') ? fits(piece, width - used) : fits(line + piece, width);
    if (line !== '' && !hasRoom) {
      lines.push(line);
      [line, used] = ['', 0];
    }
    line += piece;
    used += widthOf(pdf, piece, style);
  }
  return [...lines, line].map((one) => one.trim());
}

const lineHeight = ({ size }: Style): number => size * LINE_HEIGHT;

export function heightOf(pdf: Pdf, text: string, width: number, style: Style): number {
  return linesOf(pdf, text, width, style).length * lineHeight(style);
}

/** `style`, made smaller until the text fits the room with no word cut. */
export function shrunk(pdf: Pdf, text: string, room: { width: number; height: number }, style: Style): Style {
  const fits =
    text.split(/ |(?<=\p{L}-)/u).every((word) => widthOf(pdf, word, style) <= room.width) &&
    heightOf(pdf, text, room.width, style) <= room.height;
  return fits || style.size <= SMALLEST_SIZE ? style : shrunk(pdf, text, room, { ...style, size: style.size - 0.5 });
}

/** Wraps the text in the box, and returns the height that it took. */
export function write(pdf: Pdf, text: string, { x, y, width }: Box, style: Style): number {
  const { size, font = 'regular', color = 'black', align } = style;
  const lines = linesOf(pdf, text, width, style);
  for (const [index, line] of lines.entries()) {
    // Measuring a line costs as much as setting it.
    const spare = align === 'center' || align === 'right' ? width - widthOf(pdf, line, style) : 0;
    const baseline = y + index * lineHeight(style) + size * BASELINE;
    let left = x + (align === 'center' ? spare / 2 : spare);
    const runs = runsOf(line, font);
    for (const run of runs) {
      pdf.font(run.path, size).fillColor(color);
      pdf.text(run.text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
      if (run !== runs.at(-1)) left += pdf.widthOfString(run.text);
    }
  }
  return lines.length * lineHeight(style);
}

/** Writes in the middle of a box that has a height. */
export function writeCentred(pdf: Pdf, text: string, box: Area, style: Style): void {
  const y = box.y + (box.height - heightOf(pdf, text, box.width, style)) / 2;
  write(pdf, text, { ...box, y }, { align: 'center', ...style });
}
