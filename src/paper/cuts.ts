import { type Area, GREY, type Pdf } from './pdf.js';

/** Draws the dashes around one of the equal pieces that `area` is cut into, and returns that piece. */
export function drawCuts(pdf: Pdf, area: Area, columns: number, rows: number, index: number): Area {
  const [width, height] = [area.width / columns, area.height / rows];
  const [x, y] = [area.x + (index % columns) * width, area.y + Math.floor(index / columns) * height];
  pdf
    .moveTo(x, y + height)
    .lineTo(x + width, y + height)
    .lineTo(x + width, y);
  // A side that two pieces share is drawn once, or its dashes would run together.
  if (index < columns) pdf.lineTo(x, y);
  if (index % columns === 0) pdf.moveTo(x, y).lineTo(x, y + height);
  pdf.dash(4, { space: 3 }).lineWidth(0.6).stroke(GREY).undash();
  return { x, y, width, height };
}
