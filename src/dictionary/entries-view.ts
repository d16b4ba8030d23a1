import { heading, paragraph, stack } from '../screen/blocks.js';
import type { Call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons, pageNumber, pageOf } from '../screen/paging.js';
import type { Message } from '../screen/reply.js';
import { lengthOf, present, rich, strong, type Text } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { LIMITS, type Entry, type Level } from './entry.js';
import type { RefusedLine } from './lists/word-list.js';

/** Half of what fits a message beside its heading, since escaping can double a text. */
const ROOM_FOR_ENTRIES = 1850;
/** Even this many of the longest entries fit that room. */
const SAFE_PAGE_SIZE = 6;

export const LEVEL_LABELS: Readonly<Record<Level, string>> = { facil: 'fácil', medio: 'médio', dificil: 'difícil' };

export const PROBLEMS: Readonly<Record<RefusedLine['problem'], string>> = {
  noWord: 'falta a palavra',
  tooShort: `a palavra precisa de pelo menos ${LIMITS.shortestWord} letras`,
  tooLong: `a palavra passa de ${LIMITS.word} caracteres`,
  notLetters: 'use letras (ao menos uma) e números, com espaço, hífen, apóstrofo ou ponto entre eles',
  longCategory: `a categoria passa de ${LIMITS.category} caracteres`,
  longClue: `a dica passa de ${LIMITS.clue} caracteres`,
  badLevel: 'o nível deve ser fácil, médio ou difícil',
  extraCells: 'a linha tem mais colunas que as outras',
};

export function entryLine({ word, category, level, clue }: Pick<Entry, 'word' | 'clue'> & Partial<Entry>): Text {
  const details = present(category, level && LEVEL_LABELS[level]);
  return rich`${strong(word)}${details.length > 0 && ` (${details.join(', ')})`}${clue !== null && `: ${clue}`}`;
}

/** As many as always fit a message. */
export function entryLines(entries: readonly Entry[]): Text[] {
  const others = entries.length - SAFE_PAGE_SIZE;
  return present(
    ...entries.slice(0, SAFE_PAGE_SIZE).map(entryLine),
    others > 0 && `E mais ${count(others, 'categoria')}.`,
  );
}

export function entriesMessage(entries: readonly Entry[], askedPage: number, listing: Call): Message {
  const longest = entries.reduce((most, entry) => Math.max(most, lengthOf(entryLine(entry)) + 1), 0);
  const { items, page, pages } = pageOf(
    entries,
    askedPage,
    longest * PAGE_SIZE > ROOM_FOR_ENTRIES ? SAFE_PAGE_SIZE : PAGE_SIZE,
  );
  return {
    blocks: stack(
      heading(`Dicionário: ${count(entries.length, 'palavra')}`),
      paragraph(...items.map(entryLine)),
      pageNumber(page, pages),
    ),
    buttons: pageButtons(listing, page, page < pages),
  };
}
