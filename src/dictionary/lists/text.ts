import iconv from 'iconv-lite';
import { htmlText } from './html.js';
import type { Encoding } from './reading.js';
import { MAX_ROWS, type Sheet } from './sheet.js';
import { Unreadable } from './unreadable.js';

/** RTF, HTML, XML and JSON: text, but not to be read line by line. */
const MARKUP = /^\s*(\{\\rtf|<[!?a-z]|[[{]\s*["[{])/i;
/** How Anki says that the cells of its export are HTML. */
const HOLDS_HTML = /^#html:true/m;

export function openText(bytes: Buffer, encoding: Encoding): Sheet {
  const text = iconv.decode(bytes, encoding);
  // Pictures, old Office files and other binary formats all hold zeros, which no text does.
  if (text.includes('\0') || MARKUP.test(text)) throw new Unreadable('unsupportedFormat');

  // CR CR LF is what Windows makes of a CR LF that is written as text.
  const lines = text.split(/\r{0,2}\n|[\r\u2028\u2029]/);
  // Spreadsheets can save a million rows of nothing but separators below the list.
  lines.length = lines.findLastIndex((line) => /[^\s;,]/.test(line)) + 1;
  if (lines.length > MAX_ROWS) throw new Unreadable('tooManyLines');

  const plain = HOLDS_HTML.test(text) ? lines.map(htmlText) : lines;
  const rows = plain.map((line, index) => ({ line: index + 1, cells: [line], text: line }));
  return { name: '', rows: rows.filter((row) => row.text.trim() !== '') };
}
