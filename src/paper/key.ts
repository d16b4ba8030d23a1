// The answer keys, several to a page, after all the pupils' pages.
import { present } from '../screen/text.js';
import { columnsHeight, drawColumns } from './columns.js';
import type { Exercise } from './exercise.js';
import { addPage, type Heading } from './page.js';
import { type Area, drawRule, type Pdf } from './pdf.js';
import { heightOf, write } from './text.js';

type Key = Pick<Heading, 'version' | 'part'> & { readonly exercise: Exercise };

const GRID = { width: 285, height: 270 };
const CAPTION = 22;
const GAP = 14;
const SIZE = 9.5;

export function drawKeys(pdf: Pdf, { activity, title }: Heading, keys: readonly Key[], notes: readonly string[]): void {
  const newPage = (): Area => addPage(pdf, { title: 'Gabarito', activity: present(activity, title).join('  ·  ') });
  let page = newPage();
  let { y } = page;
  function makeRoom(height: number): void {
    if (y + height <= page.y + page.height || y === page.y) return;
    page = newPage();
    y = page.y;
  }

  for (const { exercise, version, part } of keys) {
    const { answers, drawSolved } = exercise;
    const indent = drawSolved ? GRID.width + GAP : 0;
    const box = { x: page.x + indent, width: page.width - indent };
    const layout = { columns: drawSolved ? 1 : 2, size: SIZE, gap: 1.5 } as const;
    const answersHeight = columnsHeight(pdf, answers, box.width, layout);
    makeRoom(CAPTION + Math.max(answersHeight, drawSolved ? GRID.height : 0));

    const caption = present(version && `Versão ${version}`, part).join('  ·  ');
    if (caption !== '') {
      if (y > page.y) drawRule(pdf, page.x, y - GAP / 2, page.width);
      write(pdf, caption, { ...page, y }, { size: 12, font: 'title' });
      y += CAPTION;
    }
    const gridHeight = drawSolved?.(pdf, { x: page.x, y, ...GRID }) ?? 0;
    drawColumns(pdf, answers, { ...box, y }, layout);
    y += Math.max(answersHeight, gridHeight) + GAP;
  }

  // In pieces, since the names of a whole list can take more than a page.
  for (const piece of notes.flatMap((note) => note.match(/.{1,2000}(?:, |$)/g) ?? [])) {
    makeRoom(heightOf(pdf, piece, page.width, { size: SIZE }));
    y += write(pdf, piece, { ...page, y }, { size: SIZE });
  }
}
