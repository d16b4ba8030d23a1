// The libraries for these formats build every empty cell, or all of the XML as one tree: too much for a small host.
import { unzipSync } from 'fflate';
import { readDocx } from './docx.js';
import { MAX_UNPACKED_MB, MB } from './limits.js';
import { readOds } from './ods.js';
import type { Sheet } from './sheet.js';
import { Unreadable } from './word-list.js';
import { readXlsx } from './xlsx.js';

/** The parts that hold text, by path. None gets more room than it declares, so a false size only cuts it short. */
function unpack(archive: Uint8Array): Partial<Record<string, Uint8Array>> {
  let bytes = 0;
  return unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$|^mimetype$/.test(name)) return false;
      if ((bytes += Math.max(size, originalSize)) > MAX_UNPACKED_MB * MB) throw new Unreadable('unpacksTooBig');
      return true;
    },
  });
}

/** Opens an .xlsx, .ods or .docx file. */
export function openOffice(archive: Uint8Array): Sheet[] {
  try {
    const parts = unpack(archive);
    if (parts['xl/workbook.xml']) return readXlsx(parts);
    if (parts['word/document.xml']) return [readDocx(parts['word/document.xml'])];
    if (new TextDecoder().decode(parts.mimetype).includes('spreadsheet')) return readOds(parts['content.xml']);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
  throw new Unreadable('unsupportedFormat');
}
