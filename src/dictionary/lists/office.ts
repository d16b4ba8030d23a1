// The libraries for these formats build every empty cell, or all of the XML as one tree: too much for a small host.
import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { readDocx } from './docx.js';
import { MAX_UNPACKED_MB, MB } from './limits.js';
import { readOds } from './ods.js';
import type { Sheet } from './sheet.js';
import { Unreadable } from './word-list.js';
import { readXlsx } from './xlsx.js';
import type { Part } from './xml.js';

/** Deflate expands at most about a thousandfold, so one step gives no more than 4 MB. */
const STEP_BYTES = 4 * 1024;

function partAt(archive: Uint8Array, path: string): Part {
  return (onChunk) => {
    const unzip = new Unzip((file) => {
      if (file.name !== path) return;
      file.ondata = (error, chunk) => {
        if (error) throw error;
        onChunk(chunk);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < archive.length; at += STEP_BYTES) unzip.push(archive.subarray(at, at + STEP_BYTES));
  };
}

/** By path. A file that lies about their sizes meets the reader's limits on time and memory instead. */
function partsOf(archive: Uint8Array): Map<string, Part> {
  const parts = new Map<string, Part>();
  let bytes = 0;
  unzipSync(archive, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml') && (bytes += originalSize) > MAX_UNPACKED_MB * MB)
        throw new Unreadable('unpacksTooBig');
      parts.set(name, partAt(archive, name));
      return false;
    },
  });
  return parts;
}

/** Opens an .xlsx, .ods or .docx file. */
export function openOffice(archive: Uint8Array): Sheet[] {
  try {
    const parts = partsOf(archive);
    if (parts.has('xl/workbook.xml')) return readXlsx(parts);
    if (parts.has('word/document.xml')) return [readDocx(parts.get('word/document.xml'))];
    let type = '';
    parts.get('mimetype')?.((chunk) => (type += strFromU8(chunk)));
    if (type.includes('spreadsheet')) return readOds(parts.get('content.xml'));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('damaged');
  }
  throw new Unreadable('unsupportedFormat');
}
