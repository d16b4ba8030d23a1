// A numbered list, in columns of about the same height.
import { sum } from './exercise.js';
import type { Pdf } from './pdf.js';
import { type Box, heightOf, widthOf, write } from './text.js';

export interface Line {
  readonly label: string;
  readonly text: string;
}

export interface Layout {
  readonly columns: 1 | 2;
  readonly size: number;
  /** Under each line. */
  readonly gap: number;
}

const GUTTER = 16;
const AFTER_LABEL = 5;

interface Arrangement {
  readonly labelWidth: number;
  readonly textWidth: number;
  readonly height: number;
  /** From the list's top left corner. */
  readonly placed: readonly (Line & { readonly x: number; readonly y: number })[];
}

function arrange(pdf: Pdf, lines: readonly Line[], width: number, { columns, size, gap }: Layout): Arrangement {
  const columnWidth = (width + GUTTER) / columns - GUTTER;
  const labelWidth = 1 + Math.max(1.3 * size, ...lines.map(({ label }) => widthOf(pdf, label, { size, font: 'bold' })));
  const textWidth = columnWidth - labelWidth - AFTER_LABEL;
  const heights = lines.map(({ text }) => heightOf(pdf, text, textWidth, { size }) + gap);
  const heightIfCutAt = (cut: number): number => Math.max(sum(heights.slice(0, cut)), sum(heights.slice(cut)));
  const cuts = columns === 1 ? [lines.length] : lines.map((_, index) => lines.length - index);
  const [cut = 0] = cuts.sort((a, b) => heightIfCutAt(a) - heightIfCutAt(b));
  const placed = lines.map((line, index) => ({
    ...line,
    x: index < cut ? 0 : columnWidth + GUTTER,
    y: sum(heights.slice(index < cut ? 0 : cut, index)),
  }));
  return { labelWidth, textWidth, height: heightIfCutAt(cut), placed };
}

export const columnsHeight = (pdf: Pdf, lines: readonly Line[], width: number, layout: Layout): number =>
  arrange(pdf, lines, width, layout).height;

/** Returns the height that it took. */
export function drawColumns(pdf: Pdf, lines: readonly Line[], box: Box, layout: Layout): number {
  const { labelWidth, textWidth, height, placed } = arrange(pdf, lines, box.width, layout);
  const { size } = layout;
  for (const { label, text, x, y } of placed) {
    const corner = { x: box.x + x, y: box.y + y };
    write(pdf, label, { ...corner, width: labelWidth }, { size, font: 'bold', align: 'right' });
    write(pdf, text, { ...corner, x: corner.x + labelWidth + AFTER_LABEL, width: textWidth }, { size });
  }
  return height;
}
