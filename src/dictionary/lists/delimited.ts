import { CsvError, parse } from 'csv-parse/sync';
import { hasContent, type Row, type Table } from './table.js';
import { Unreadable } from './unreadable.js';

export function readDelimited(lines: readonly string[], delimiter: string): Table {
  const rows: Row[] = [];
  let line = 1;

  const addRow = (cells: string[]): null => {
    const lineCount = cells.join('').split('\n').length;
    const row = { line, cells, text: lines.slice(line - 1, line - 1 + lineCount).join('\n') };
    if (swallowedLines(row)) throw new Unreadable({ code: 'unclosedQuote', line });
    if (hasContent(row)) rows.push(row);
    line += lineCount;
    return null;
  };

  try {
    parse(trimAroundQuotes(lines.join('\n'), delimiter), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // Rows are taken as they come, so that the line is known when a quote is left open.
      on_record: addRow,
    });
  } catch (error) {
    const isQuoteOpen = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw isQuoteOpen ? new Unreadable({ code: 'unclosedQuote', line }) : error;
  }
  return { rows, separator: delimiter, isGlossary: false };
}

/** The parser's own trimming would reject `"Lar" doce lar`, and lose the spaces of a clue that must be re-joined. */
function trimAroundQuotes(text: string, delimiter: string): string {
  const quotedCell = new RegExp(`(^|[${delimiter}\n]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}\n]|$)`, 'g');
  return text.replace(quotedCell, '$1$2');
}

/**
 * A forgotten quote runs on to the next one, lines below. The parser then leaves it in the cell, where otherwise only
 * an escaped quote (`"""`) could have put it.
 */
function swallowedLines({ cells, text }: Row): boolean {
  return cells.some((cell) => cell.startsWith('"') && cell.includes('\n')) && !text.includes('"""');
}
