// Reads a PDF with pdf.js: every piece of text that a page draws, visible or not, and the box around every shape.
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

export const PAGE_SIZE = { width: 595.28, height: 841.89 };

async function readPage(page) {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const [texts, shapes] = [[], []];
  let [x, y, size] = [0, 0, 0];
  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    if (operation === OPS.setFont) size = args[1];
    if (operation === OPS.setTextMatrix) [x, y] = [args[0][4], PAGE_SIZE.height - args[0][5]];
    if (operation === OPS.showText) {
      const width = (args[0].reduce((sum, glyph) => sum + (glyph.width ?? -glyph), 0) * size) / 1000;
      texts.push({ text: args[0].map(({ unicode = '' }) => unicode).join(''), x, y, size, width });
    }
    if (operation === OPS.constructPath) {
      const [left, top, right, bottom] = args[2];
      shapes.push({ x: left, y: top, width: right - left, height: bottom - top });
    }
  }
  return { texts, shapes, text: texts.map(({ text }) => text).join(' '), size: page.view.slice(2) };
}

export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { stopAtErrors: true });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(await pdf.getPage(number)));
  const { info } = await pdf.getMetadata();
  await pdf.destroy();
  return { pages, info };
}
