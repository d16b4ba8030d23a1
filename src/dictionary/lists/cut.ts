// Lines of text, cut into cells.
import { CsvError, parse } from 'csv-parse/sync';
import { withoutMarker } from './cells.js';
import type { Separator } from './reading.js';
import { isNumberedPart } from './sections.js';
import { hasContent, shareOf, type Row } from './sheet.js';

export const DELIMITERS = { semicolon: ';', tab: '\t', comma: ',', bar: '|' } as const;
export type Delimiter = keyof typeof DELIMITERS;

/** A dash, colon, equals sign or arrow. Not the hyphen of `guarda-chuva`, nor the colon that ends a heading such as `Animais:`. */
export const DASH = /(\s?(?:[\p{Pd}=]{1,3}>+|[→⇒➔➜➡]\ufe0f?)|[:=]+(?![:=])|—|\s\p{Pd}{1,3}|\p{Pd}\s)(?=\s*\S)/u;
/** Any other signs between a word and what follows it, as in `sol///estrela` or `sol # estrela`. */
export const SYMBOLS = /(?<=\p{L} ?)[>/\\~#*_@+•·»]+(?= ?[\p{L}\d"“(])/u;
export const BRACKETS = /^([^()]+)\((.*)\)\W?$/;
/** `1.sol` or `1º sol`. Unless the list is numbered so, that is part of a word, as in `14-Bis` or `1º de Maio`. */
const TIGHT_NUMBER = /^\s*\d+\s*[.:º°\p{Pd}]+\s*(?=\p{L})/u;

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

function delimited({ line, text, isHeading }: Row, cells: readonly string[], delimiter: string): Row {
  return { line, text, isHeading, cells, joints: cells.map(() => delimiter) };
}

/** As a spreadsheet would: a quoted cell can run over several lines. */
export function cutAsCsv(lines: readonly Row[], name: Delimiter): Row[] | undefined {
  if (!lines.some(hasQuote)) return cutByLine(lines, name);
  const delimiter = DELIMITERS[name];
  let next = 0;
  return parseCsv(lines.map(({ text }) => text).join('\n'), delimiter)?.flatMap((cells) => {
    const [first, ...others] = lines.slice(next, (next += cells.join('').split('\n').length));
    const text = [first, ...others].map((line) => line?.text).join('\n');
    return first ? [delimited({ ...first, text }, cells, delimiter)] : [];
  });
}

function cutByLine(lines: readonly Row[], name: Delimiter): Row[] {
  const delimiter = DELIMITERS[name];
  return lines.map((row) => {
    const quoted = hasQuote(row) ? parseCsv(row.text, delimiter)?.[0] : undefined;
    return delimited(row, quoted ?? row.text.split(delimiter), delimiter);
  });
}

const uncut = (row: Row): Row => ({ ...row, cells: [row.text] });

function cutAtDashes(row: Row): Row {
  const parts = row.text.split(DASH);
  return { ...row, cells: parts.filter((_, at) => at % 2 === 0), joints: parts.filter((_, at) => at % 2 === 1) };
}

function cutAt(lines: readonly Row[], separator: Separator): readonly Row[] {
  switch (separator) {
    case 'none':
      return lines.map(uncut);
    case 'dash': {
      // `Semana 1: animais` is one heading, unless that is how the whole list is written.
      const hasHeadings = shareOf(lines, ({ text }) => isNumberedPart(text)) <= 0.5;
      return lines.map((row) => (hasHeadings && isNumberedPart(row.text) ? uncut(row) : cutAtDashes(row)));
    }
    case 'symbols':
      return lines.map((row) => {
        const symbols = SYMBOLS.exec(row.text)?.[0];
        return symbols ? delimited(row, row.text.split(symbols), symbols) : uncut(row);
      });
    case 'brackets':
      return lines.map((row) => ({ ...row, cells: BRACKETS.exec(row.text.trim())?.slice(1) ?? [row.text] }));
    case 'cards': {
      const cards = lines.flatMap((row) => row.text.split(';').map((text) => ({ ...row, text })));
      return cutByLine(cards, 'comma');
    }
    case 'semicolon':
    case 'comma':
    case 'tab':
    case 'bar':
      return cutAsCsv(lines, separator) ?? cutByLine(lines, separator);
    default:
      return cutByLine(lines, separator.replace('ByLine', '') as Delimiter);
  }
}

export function cut(lines: readonly Row[], separator: Separator): Row[] {
  return cutAt(lines, separator).filter(hasContent);
}

/** Each row as one line, without its bullet or number. */
export function unmarked(rows: readonly Row[]): Row[] {
  const isNumbered = rows.length > 1 && shareOf(rows, ({ text }) => TIGHT_NUMBER.test(text)) > 0.5;
  return rows.map((row) => {
    const text = withoutMarker(row.text.replace(/[\r\n]+/g, ' '));
    return { ...row, text: isNumbered ? text.replace(TIGHT_NUMBER, '') : text };
  });
}
