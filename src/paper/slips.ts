// The slips that are cut out and handed to pupils: each one's name and PIN, and the way into the class.
import { encode } from 'uqr';
import { drawCuts } from './cuts.js';
import { type Area, GREY, makePdf, PAGE, type Pdf } from './pdf.js';
import { shrunk, type Style, write, writeCentred } from './text.js';

export interface Slip {
  readonly name: string;
  /** As the roll shows it to whoever joins. */
  readonly shortName: string;
  readonly pin: string;
}

export interface SlipsOrder {
  readonly className: string;
  readonly code: string;
  /** Absent while no other device reaches the page. */
  readonly address?: string;
  readonly slips: readonly Slip[];
}

const COLUMNS = 2;
const ROWS = 5;
const PADDING = 13;
const QR_SIDE = 76;
const SHEET: Area = { x: PAGE.left, y: PAGE.top, width: PAGE.width, height: PAGE.bottom - PAGE.top };

/** As one shape, so that no line shows between its squares. */
function drawQrCode(pdf: Pdf, x: number, y: number, squares: readonly (readonly boolean[])[]): void {
  pdf
    .save()
    .translate(x, y)
    .scale(QR_SIDE / squares.length);
  for (const [row, line] of squares.entries())
    for (const [column, isDark] of line.entries()) if (isDark) pdf.rect(column, row, 1, 1);
  pdf.fill('black').restore();
}

function writeFitted(pdf: Pdf, text: string, area: Area, style: Style): void {
  writeCentred(pdf, text, area, shrunk(pdf, text, area, { align: 'left', ...style }));
}

function drawText(pdf: Pdf, area: Area, order: SlipsOrder, { name, shortName, pin }: Slip): void {
  const { className, code, address } = order;
  const [x, y, width] = [area.x + PADDING, area.y + PADDING, area.width - 2 * PADDING];
  writeFitted(
    pdf,
    `Verbete  ·  ${className}`,
    { x, y: y - 3, width, height: 12 },
    { size: 8.5, font: 'bold', color: GREY },
  );
  writeFitted(pdf, name, { x, y: y + 10, width, height: 31 }, { size: 16, font: 'title' });

  const beside = address === undefined ? width : width - QR_SIDE - PADDING;
  const steps = [
    address === undefined ? '1. Abra o endereço que está no telão' : `1. Abra ${address.replace(/^http:\/\//, '')}`,
    `2. Digite o código ${code}`,
    `3. Escolha ${shortName}`,
  ];
  for (const [index, step] of steps.entries())
    writeFitted(pdf, step, { x, y: y + 46 + 14 * index, width: beside, height: 14 }, { size: 9.5 });
  write(pdf, 'PIN', { x, y: y + 101, width: beside }, { size: 9.5, font: 'bold' });
  write(pdf, pin, { x: x + 21, y: y + 88, width: beside }, { size: 23, font: 'bold' });
  write(pdf, 'É só seu: guarde em segredo.', { x, y: y + 117, width: beside }, { size: 8, color: GREY });
}

export function makeSlips(order: SlipsOrder): Promise<Uint8Array> {
  const { className, code, address, slips } = order;
  const qrCode = address === undefined ? undefined : encode(`${address}/t/${code}`, { ecc: 'M', border: 0 }).data;
  return makePdf(`Bilhetes: ${className}`, (pdf) => {
    for (const [index, slip] of slips.entries()) {
      const place = index % (COLUMNS * ROWS);
      if (place === 0) pdf.addPage();
      const area = drawCuts(pdf, SHEET, COLUMNS, ROWS, place);
      drawText(pdf, area, order, slip);
      const inset = PADDING + QR_SIDE;
      if (qrCode) drawQrCode(pdf, area.x + area.width - inset, area.y + area.height - inset, qrCode);
    }
  });
}
