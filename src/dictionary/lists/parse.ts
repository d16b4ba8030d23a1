import type { ListReading, WordList } from './word-list.js';
import { decode } from '../../runtime/decode.js';
import { interpret } from './interpret.js';
import { readText } from './text.js';
import { Unreadable } from './unreadable.js';
import { readWorkbook } from './workbook.js';

const PDF_SIGNATURE = '%PDF-';
const ZIP_SIGNATURE = 'PK\x03\x04';

/** RTF, HTML, XML and JSON: text, but not to be read line by line. */
const MARKUP = /^\s*(\{\\rtf|<[!?a-z]|[[{]\s*["[{])/i;

/** Reads a word list, telling its format from its content. It can block for seconds: see `readList`. */
export async function parseList(bytes: Uint8Array): Promise<ListReading> {
  try {
    return { list: await parseFile(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)) };
  } catch (error) {
    if (error instanceof Unreadable) return { failure: error.failure };
    throw error;
  }
}

async function parseFile(file: Buffer): Promise<WordList> {
  const start = file.toString('latin1', 0, 8);
  if (start.startsWith(PDF_SIGNATURE)) throw new Unreadable({ code: 'pdf' });
  if (start.startsWith(ZIP_SIGNATURE)) {
    const { table, ...sheets } = await readWorkbook(file);
    return { ...interpret(table), ...sheets };
  }

  const text = decode(file);
  // Pictures, old Office files and other binary formats all hold zero bytes, which no text does.
  if (text.includes('\0') || MARKUP.test(text)) throw new Unreadable({ code: 'unsupportedFormat' });
  return interpret(readText(text));
}
