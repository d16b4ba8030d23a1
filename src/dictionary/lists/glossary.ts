import { withoutMarker } from './cells.js';
import { HEADER_SEARCH_ROWS, isEvidentHeader } from './headings.js';
import { hasContent, type Table } from './table.js';

/**
 * A colon, an equals sign, or a dash that is not the hyphen of `guarda-chuva`. Something must follow it, so that a
 * heading such as `Animais:` does not pass for a word.
 */
export const GLOSSARY_SEPARATOR = /(?:[:=—]|\s\p{Pd}+|\p{Pd}\s)(?=\s*\S)/u;

/** Reads `palavra - dica` and `palavra: dica` lines, in which neither commas nor quotes mean anything. */
export function readGlossary(lines: readonly string[]): Table {
  const header = lines
    .slice(0, HEADER_SEARCH_ROWS)
    .map((line) => splitGlossaryLine(line))
    .find(isEvidentHeader);
  const rows = lines.map((text, index) => ({
    line: index + 1,
    cells: splitGlossaryLine(text, header?.length ?? 2),
    text,
  }));
  return { rows: rows.filter(hasContent), separator: ' - ', isGlossary: true };
}

/** The last cell takes the rest of the line. */
export function splitGlossaryLine(line: string, maxCells = 10): string[] {
  const cells: string[] = [];
  let rest = withoutMarker(line);
  while (cells.length < maxCells - 1) {
    const separator = GLOSSARY_SEPARATOR.exec(rest);
    if (!separator) break;
    cells.push(rest.slice(0, separator.index));
    rest = rest.slice(separator.index + separator[0].length);
  }
  return [...cells, rest];
}
