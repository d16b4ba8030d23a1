import iconv from 'iconv-lite';
import { withoutHtml } from './html.js';
import { MAX_ROWS } from './limits.js';
import type { Encoding } from './reading.js';
import type { Row, Sheet } from './sheet.js';
import { Unreadable } from './word-list.js';

/** RTF, HTML, XML and JSON: text, but not to be read line by line. */
const MARKUP = /^\s*(\{\\rtf|<([!?]|html|head|body|meta|table)|[[{]\s*["[{])/i;

export function openText(bytes: Buffer, encoding: Encoding): Sheet {
  const text = iconv.decode(bytes, encoding);
  // Pictures, old Office files and other binary formats all hold zeros, which no text does.
  if (text.includes('\0') || MARKUP.test(text)) throw new Unreadable('unsupportedFormat');

  const rows: Row[] = [];
  let line = 0;
  // CR CR LF is what Windows makes of a CR LF that is written as text.
  for (const [, typed = ''] of text.matchAll(/(.*)(?:\r{0,2}\n|[\r\u2028\u2029]|$)/g)) {
    line++;
    // Spreadsheets can save a million rows of nothing but separators.
    if (/[^\s;,]/.test(typed)) rows.push({ line, cells: [withoutHtml(typed)], text: withoutHtml(typed) });
    if (rows.length > MAX_ROWS) throw new Unreadable('tooManyLines');
  }
  return { name: '', rows };
}
