import { LIMITS, type Entry } from './entry.js';
import type { RefusedLine } from './lists/word-list.js';
import type { Call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { LEVEL_LABELS } from '../views/labels.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import { count, lines, plain, present } from '../views/text.js';

/** Leaves room for the heading within Discord's 4,000 characters. */
const ROOM_FOR_ENTRIES = 3700;
/** Even this many of the longest entries, with every character escaped, fit that room. */
const SAFE_PAGE_SIZE = 6;

export const PROBLEMS: Readonly<Record<RefusedLine['problem'], string>> = {
  noWord: 'falta a palavra',
  tooShort: `a palavra precisa de pelo menos ${LIMITS.shortestWord} letras`,
  tooLong: `a palavra passa de ${LIMITS.word} caracteres`,
  notLetters: 'use só letras, com espaço, hífen ou apóstrofo entre elas',
  longCategory: `a categoria passa de ${LIMITS.category} caracteres`,
  longClue: `a dica passa de ${LIMITS.clue} caracteres`,
  badLevel: 'o nível deve ser fácil, médio ou difícil',
  extraCells: 'a linha tem mais colunas que as outras',
};

export function entryLine({ word, category, level, clue }: Entry): string {
  const details = present(category && plain(category), level && LEVEL_LABELS[level]);
  return `**${word}**${details.length > 0 ? ` (${details.join(', ')})` : ''}${clue === null ? '' : `: ${plain(clue)}`}`;
}

export function entriesMessage(entries: readonly Entry[], askedPage: number, listing: Call): Message {
  const longest = entries.reduce((most, entry) => Math.max(most, entryLine(entry).length + 1), 0);
  const { items, page, pages } = pageOf(
    entries,
    askedPage,
    longest * PAGE_SIZE > ROOM_FOR_ENTRIES ? SAFE_PAGE_SIZE : PAGE_SIZE,
  );
  return {
    blocks: [
      `### Dicionário: ${count(entries.length, 'palavra')}`,
      lines(...items.map(entryLine), pageNumber(page, pages)),
    ],
    buttons: pageButtons(listing, page, page < pages),
  };
}
