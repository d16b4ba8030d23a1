// Splits lines of text into cells, and guesses the separator to split them at.
import { CsvError, parse } from 'csv-parse/sync';
import { HEADER_SEARCH_ROWS, isDirective, isEvidentHeader, isNumberedPart } from './headings.js';
import { type Row, shareOf, withoutMarker } from './sheet.js';
import type { Separator } from './word-list.js';

const DELIMITERS = { semicolon: ';', tab: '\t', comma: ',', bar: '|' } as const;
type Delimiter = keyof typeof DELIMITERS;
const NAMES = Object.keys(DELIMITERS) as Delimiter[];

/** A dash, colon, equals sign or arrow. Not the hyphen of `guarda-chuva`, nor the colon that ends a heading such as `Animais:`. */
export const DASH = /(\s?(?:[\p{Pd}=]{1,3}>+|[→⇒➔➜➡]\ufe0f?)|[:=]+(?![:=])|—|\s\p{Pd}{1,3}|\p{Pd}\s)(?=\s*\S)/u;
/** Any other signs between a word and what follows it, as in `sol///estrela` or `sol # estrela`. */
const SYMBOLS = /(?<=\p{L} ?)[>/\\~#*_@+•·»]+(?= ?[\p{L}\d"“(])/u;
const BRACKETS = /^([^()]+)\((.*)\)\W?$/;
/** `1.sol` or `1º sol`. Unless most lines begin like this, the number is part of the word, as in `14-Bis` or `1º de Maio`. */
const TIGHT_NUMBER = /^\s*\d+\s*[.:º°\p{Pd}]+\s*(?=\p{L})/u;

const ANY_SEPARATOR = new RegExp(`[${Object.values(DELIMITERS).join('')}]|${DASH.source}`, 'u');
/** Quizlet's export on one line: `sol,estrela;lua,satélite`. */
const CARDS = /^[^,;]+,[^;]+;[^,;]+,/;

const hasQuote = ({ text }: Row): boolean => text.includes('"');

/** Undefined if a quote opens and never closes. */
function parseCsv(text: string, delimiter: string): string[][] | undefined {
  // The parser's own trimming would reject `"Lar" doce lar`, and lose the spaces of a clue that must be re-joined.
  const paddedQuotes = new RegExp(`(^|[${delimiter}\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\n]|$)`, 'g');
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };
  try {
    return parse(text.replace(paddedQuotes, '$1$2'), options);
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function withCells(row: Row, cells: readonly string[], separator: string): Row {
  return { line: row.line, text: row.text, isHeading: row.isHeading, cells, separators: cells.map(() => separator) };
}

/** As a spreadsheet would: a quoted cell can run over several lines. */
function splitAsCsv(lines: readonly Row[], delimiter: string): Row[] | undefined {
  if (!lines.some(hasQuote)) return splitByLine(lines, delimiter);
  let next = 0;
  return parseCsv(lines.map(({ text }) => text).join('\n'), delimiter)?.flatMap((cells) => {
    const [first, ...others] = lines.slice(next, (next += cells.join('').split('\n').length));
    const text = [first, ...others].map((line) => line?.text).join('\n');
    return first ? [withCells({ ...first, text }, cells, delimiter)] : [];
  });
}

function splitByLine(lines: readonly Row[], delimiter: string): Row[] {
  return lines.map((row) => {
    const quoted = hasQuote(row) ? parseCsv(row.text, delimiter)?.[0] : undefined;
    return withCells(row, quoted ?? row.text.split(delimiter), delimiter);
  });
}

const whole = (row: Row): Row => ({ ...row, cells: [row.text] });

function splitAtDashes(row: Row): Row {
  const parts = row.text.split(DASH);
  return { ...row, cells: parts.filter((_, at) => at % 2 === 0), separators: parts.filter((_, at) => at % 2 === 1) };
}

export function split(lines: readonly Row[], separator: Separator): Row[] {
  switch (separator) {
    case 'none':
      return lines.map(whole);
    case 'dash': {
      // `Semana 1: animais` is one heading, unless that is how the whole list is written.
      const hasHeadings = shareOf(lines, ({ text }) => isNumberedPart(text)) <= 0.5;
      return lines.map((row) => (hasHeadings && isNumberedPart(row.text) ? whole(row) : splitAtDashes(row)));
    }
    case 'symbols':
      return lines.map((row) => {
        const symbols = SYMBOLS.exec(row.text)?.[0];
        return symbols ? withCells(row, row.text.split(symbols), symbols) : whole(row);
      });
    case 'brackets':
      return lines.map((row) => ({ ...row, cells: BRACKETS.exec(row.text.trim())?.slice(1) ?? [row.text] }));
    case 'cards': {
      const cards = lines.flatMap((row) => row.text.split(';').map((text) => ({ ...row, text })));
      return splitByLine(cards, ',');
    }
    default: {
      const delimiter = DELIMITERS[separator.replace('ByLine', '') as Delimiter];
      const rows = separator.endsWith('ByLine') ? undefined : splitAsCsv(lines, delimiter);
      return rows ?? splitByLine(lines, delimiter);
    }
  }
}

/** Each row as one line, without its bullet or number. */
export function withoutMarkers(rows: readonly Row[]): Row[] {
  const isNumbered = rows.length > 1 && shareOf(rows, ({ text }) => TIGHT_NUMBER.test(text)) > 0.5;
  return rows.map((row) => {
    const text = withoutMarker(row.text.replace(/[\r\n]+/g, ' '));
    return { ...row, text: isNumbered ? text.replace(TIGHT_NUMBER, '') : text };
  });
}

/** No word contains a separator, so the first one in a line ends the word. Later ones may belong to a clue. */
function firstSeparator({ text }: Row): Separator | undefined {
  const rest = text.replace(/^ *"[^"]*"/, '');
  const found = ANY_SEPARATOR.exec(rest.replace(/\([^()]*\)/, '').trim())?.[0];
  if (found !== undefined) return NAMES.find((name) => DELIMITERS[name] === found) ?? 'dash';
  if (rest.includes('\t')) return 'tab';
  return BRACKETS.test(rest.trim()) ? 'brackets' : undefined;
}

function usualSeparator(lines: readonly Row[]): Separator {
  for (const line of lines.slice(0, HEADER_SEARCH_ROWS)) {
    const separator = firstSeparator(line);
    if (separator && split([line], separator).some(({ cells }) => isEvidentHeader(cells))) return separator;
  }
  if (shareOf(lines, ({ text }) => SYMBOLS.test(text.split(ANY_SEPARATOR)[0] ?? '')) > 0.5) return 'symbols';
  const votes = new Map<Separator, number>();
  // From the bottom up, so that the list wins a tie with its title.
  for (const separator of lines.map(firstSeparator).reverse())
    if (separator) votes.set(separator, (votes.get(separator) ?? 0) + 1);
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'none';
}

/** A forgotten quote runs on to the next one, and takes in lines that have separators of their own. */
function hasOpenQuote(lines: readonly Row[], delimiter: string): boolean {
  const holdsRows = (cell: string): boolean => cell.split('\n')[1]?.includes(delimiter) ?? false;
  return splitAsCsv(lines, delimiter)?.some(({ cells }) => cells.some(holdsRows)) ?? true;
}

export function guessSeparator(lines: readonly Row[]): Separator {
  if (lines.length === 1 && CARDS.test(lines[0]?.text ?? '')) return 'cards';
  const separator = usualSeparator(lines.filter(({ text }) => !isDirective(text)));
  const delimiter = NAMES.find((name) => name === separator);
  return delimiter && hasOpenQuote(lines, DELIMITERS[delimiter]) ? `${delimiter}ByLine` : separator;
}
