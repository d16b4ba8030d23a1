// An A4 document, measured in points from the top left corner. It loads pdfkit, so only a worker imports it.
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';

export type Pdf = PDFKit.PDFDocument;

const MARGIN = 42;
/** The part of a page that is printed on. */
export const PAGE = { left: MARGIN, top: MARGIN, width: 595.28 - 2 * MARGIN, bottom: 841.89 - MARGIN } as const;

/** `draw` adds each page, the first included. */
export function makePdf(title: string, draw: (pdf: Pdf) => void): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    autoFirstPage: false,
    bufferPages: true,
    lang: 'pt-BR',
    displayTitle: true,
    info: { Title: title, Creator: 'Verbete' },
  });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Dark enough to survive a photocopier. */
export const GREY = '#555555';

export function drawRule(pdf: Pdf, x: number, y: number, width: number, thickness = 0.5): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(thickness)
    .stroke(thickness < 1 ? GREY : 'black');
}
