import { BRACKETS, cut, cutAsCsv, DASH, DELIMITERS, SYMBOLS, type Delimiter } from './cut.js';
import { HEADER_SEARCH_ROWS, isDirective, isEvidentHeader } from './headings.js';
import type { Separator } from './reading.js';
import { shareOf, type Row } from './sheet.js';

const NAMES = Object.keys(DELIMITERS) as Delimiter[];
const ANY_SEPARATOR = new RegExp(`[${Object.values(DELIMITERS).join('')}]|${DASH.source}`, 'u');
/** Quizlet's export on one line: `sol,estrela;lua,satélite`. */
const CARDS = /^[^,;]+,[^;]+;[^,;]+,/;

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
    if (separator && cut([line], separator).some(({ cells }) => isEvidentHeader(cells))) return separator;
  }
  if (shareOf(lines, ({ text }) => SYMBOLS.test(text.split(ANY_SEPARATOR)[0] ?? '')) > 0.5) return 'symbols';
  const votes = new Map<Separator, number>();
  // From the bottom up, so that the list wins a tie with its title.
  for (const separator of lines.map(firstSeparator).reverse())
    if (separator) votes.set(separator, (votes.get(separator) ?? 0) + 1);
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'none';
}

/** A forgotten quote runs on to the next one, and takes in lines that have separators of their own. */
function hasOpenQuote(lines: readonly Row[], name: Delimiter): boolean {
  const swallowsRows = (cell: string): boolean => cell.split('\n')[1]?.includes(DELIMITERS[name]) ?? false;
  return cutAsCsv(lines, name)?.some(({ cells }) => cells.some(swallowsRows)) ?? true;
}

export function guessSeparator(lines: readonly Row[]): Separator {
  if (lines.length === 1 && CARDS.test(lines[0]?.text ?? '')) return 'cards';
  const separator = usualSeparator(lines.filter(({ text }) => !isDirective(text)));
  const delimiter = NAMES.find((name) => name === separator);
  return delimiter && hasOpenQuote(lines, delimiter) ? `${delimiter}ByLine` : separator;
}
