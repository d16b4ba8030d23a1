import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { htmlText } from './html.js';
import type { Encoding } from './reading.js';
import { MAX_ROWS, type Sheet } from './sheet.js';
import { Unreadable } from './unreadable.js';

/** RTF, HTML, XML and JSON: text, but not to be read line by line. */
const MARKUP = /^\s*(\{\\rtf|<[!?a-z]|[[{]\s*["[{])/i;
/** How Anki says that the cells of its export are HTML. */
const HOLDS_HTML = /^#html:true/m;

/** Excel's “CSV (MS-DOS)” and “CSV (Macintosh)”, which no detector tells from Windows-1252 in a short list. */
const LOOKALIKES = ['cp850', 'macintosh'] as const;
/** An accent in the case of the letters around it, or the punctuation that Word puts in. */
const PORTUGUESE = /(?<!\p{Lu}{2})[áàâãçéêíóôõú](?!\p{Lu})|(?<!\p{Ll})[ÁÀÂÃÇÉÊÍÓÔÕÚ]|”| [–—] /gu;

/** Proposes one of the encodings that an editor can choose from, and says whether another would read as well. */
export function guessEncoding(bytes: Buffer): { readonly encoding: Encoding; readonly isSure: boolean } {
  // Latin text in UTF-16 has a zero beside each letter.
  if (bytes.filter((byte) => byte === 0).length > bytes.length / 4) return { encoding: 'utf-16', isSure: true };
  if (isUtf8(bytes)) return { encoding: 'utf-8', isSure: true };

  const fit = (encoding: Encoding): number => iconv.decode(bytes, encoding).match(PORTUGUESE)?.length ?? 0;
  const [rival = 'cp850'] = LOOKALIKES.toSorted((a, b) => fit(b) - fit(a));
  const lead = fit('windows-1252') - fit(rival);
  return { encoding: lead < 0 ? rival : 'windows-1252', isSure: lead > 0 || fit(rival) === 0 };
}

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
