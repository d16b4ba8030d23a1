import { withoutMarker } from './cells.js';
import { readDelimited } from './delimited.js';
import { GLOSSARY_SEPARATOR, readGlossary, splitGlossaryLine } from './glossary.js';
import { HEADER_SEARCH_ROWS, isEvidentHeader } from './headings.js';
import { commonest, MAX_ROWS, type Table } from './table.js';
import { Unreadable } from './unreadable.js';

const DELIMITERS = [';', '\t', ',', '|'] as const;
type Separator = (typeof DELIMITERS)[number] | 'glossary';

const EXCEL_DECLARATION = /^"?sep=([;\t,|])/i;
const ANY_SEPARATOR = new RegExp(`[${DELIMITERS.join('')}]|${GLOSSARY_SEPARATOR.source}`, 'u');

export function readText(text: string): Table {
  const lines = splitLines(text);
  const declared = EXCEL_DECLARATION.exec(lines[0] ?? '')?.[1];
  // The declaration is blanked, not removed, so that the other lines keep their numbers.
  if (declared) return readDelimited(lines.with(0, ''), declared);

  const separator = headerSeparator(lines) ?? usualSeparator(lines) ?? ';';
  return separator === 'glossary' ? readGlossary(lines) : readDelimited(lines, separator);
}

/** No word contains a separator, so the first one in a line ends the word. Later ones may belong to a clue. */
export function firstSeparator(line: string): Separator | undefined {
  const unquoted = withoutMarker(line).replace(/^\s*"[^"]*"/, '');
  const found = ANY_SEPARATOR.exec(unquoted.trim())?.[0];
  if (found === undefined) return unquoted.includes('\t') ? '\t' : undefined;
  return DELIMITERS.find((delimiter) => delimiter === found) ?? 'glossary';
}

function splitLines(text: string): string[] {
  // CR CR LF is what Windows makes of a CR LF that is written as text.
  const lines = text.split(/\r{0,2}\n|[\r\u2028\u2029]/);
  // Spreadsheets can save a million rows of nothing but separators below the list.
  const lineCount = lines.findLastIndex((line) => /[^\s;,]/.test(line)) + 1;
  if (lineCount > MAX_ROWS) throw new Unreadable({ code: 'tooManyLines' });
  return lines.slice(0, lineCount);
}

function headerSeparator(lines: readonly string[]): Separator | undefined {
  for (const line of lines.slice(0, HEADER_SEARCH_ROWS)) {
    const separator = firstSeparator(line);
    if (separator === undefined) continue;
    if (isEvidentHeader(separator === 'glossary' ? splitGlossaryLine(line) : line.split(separator))) return separator;
  }
  return undefined;
}

function usualSeparator(lines: readonly string[]): Separator | undefined {
  // From the bottom up, so that the list wins a tie with its title.
  const separators = lines.map(firstSeparator).reverse();
  return commonest(separators.filter((separator) => separator !== undefined));
}
