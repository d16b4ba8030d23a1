// What surrounds an exercise: the title, the lines for name, class and date, and the page's number.
import { present } from '../screen/text.js';
import { type Area, drawRule, GREY, PAGE, type Pdf } from './pdf.js';
import { shrunk, widthOf, write, writeCentred } from './text.js';

export interface Heading {
  readonly activity: string;
  readonly title?: string;
  readonly version?: string;
  readonly part?: string;
}

const BADGE = 40;
const FOOTER = 16;
const { left, top, width, bottom } = PAGE;

const below = (y: number): Area => ({ x: left, y, width, height: bottom - FOOTER - y });

/** Adds a page with only its heading, and returns the room under it. */
export function addPage(pdf: Pdf, { activity, title, version, part }: Heading): Area {
  pdf.addPage();
  const room = { x: left, y: top + 8, width: width - BADGE - 16, height: 34 };
  const overline = present(title !== undefined && activity, part).join('  ·  ');
  const above = { ...room, y: top - 5, height: 13 };
  write(pdf, overline, above, shrunk(pdf, overline, above, { size: 10, font: 'bold', color: GREY }));
  const text = title ?? activity;
  writeCentred(pdf, text, room, shrunk(pdf, text, room, { size: 25, font: 'title', align: 'left' }));
  if (version) {
    const badge = { x: left + width - BADGE, y: top - 3, width: BADGE };
    pdf.roundedRect(badge.x, badge.y, BADGE, BADGE, 6).lineWidth(1.2).stroke('black');
    write(pdf, 'Versão', { ...badge, y: badge.y + 3 }, { size: 7.5, align: 'center' });
    write(pdf, version, { ...badge, y: badge.y + 11 }, { size: 21, font: 'title', align: 'center' });
  }
  drawRule(pdf, left, top + 46, width, 1.2);
  return below(top + 58);
}

/** Each with its share of the line. */
const BLANKS = { 'Nome:': 0.58, 'Turma:': 0.19, 'Data:': 0.23 };

export function addPupilPage(pdf: Pdf, heading: Heading, instructions: string): Area {
  const y = addPage(pdf, heading).y + 4;
  const style = { size: 10.5 };
  let x: number = left;
  for (const [label, share] of Object.entries(BLANKS)) {
    const start = x + widthOf(pdf, label, style) + 4;
    write(pdf, label, { x, y, width }, style);
    x += share * (width + 10);
    drawRule(pdf, start, y + 12, x - 10 - start);
  }
  return below(y + 38 + write(pdf, instructions, { x: left, y: y + 26, width }, { size: 10.5, font: 'bold' }));
}

export function numberPages(pdf: Pdf): void {
  const box = { x: left, y: bottom - 2, width };
  for (let page = 0; page < pdf.bufferedPageRange().count; page++) {
    pdf.switchToPage(page);
    write(pdf, 'Verbete', box, { size: 8, font: 'title', color: GREY });
    write(pdf, `página ${page + 1}`, box, { size: 8, color: GREY, align: 'right' });
  }
}
