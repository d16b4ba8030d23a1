import type { ColumnRole } from './word-list.js';
import { hasLetters, wordCount } from './cells.js';
import { HEADINGS } from './headings.js';
import { columnValues, type Row } from './table.js';

/**
 * Headings that would make an ambiguous list readable, keeping the roles that are `known`. The rest is a guess, which
 * is fine here: a person checks it.
 */
export function suggestHeadings(rows: readonly Row[], known: readonly (ColumnRole | undefined)[]): string[] {
  const wordColumn = likeliestWordColumn(rows, known);
  const taken = new Set<ColumnRole>(['word']);
  const headings = known.map((role, column) => {
    if (column === wordColumn) return HEADINGS.word;
    const wanted = role === undefined || role === 'word' ? (known.includes('clue') ? 'category' : 'clue') : role;
    if (taken.has(wanted)) return HEADINGS.unused;
    taken.add(wanted);
    return HEADINGS[wanted];
  });
  return wordColumn === undefined ? [HEADINGS.word, ...headings] : headings;
}

/** The candidate with the most different single words: clues and categories run longer, and repeat. */
function likeliestWordColumn(rows: readonly Row[], known: readonly (ColumnRole | undefined)[]): number | undefined {
  const candidates = known.flatMap((role, column) => {
    if (role !== undefined && role !== 'word') return [];
    const words = columnValues(rows, column).filter((value) => hasLetters(value) && wordCount(value) === 1);
    return [{ column, score: new Set(words).size }];
  });
  return candidates.sort((a, b) => b.score - a.score)[0]?.column;
}
