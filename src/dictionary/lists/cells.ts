import { parseEntry, parseLevel } from '../entry.js';

/** `•`, `-`, `1.`, `2)`, `3 -` or `a)`. Word exports its own bullets as private-use characters. */
const LIST_MARKER = /^\s*(?:[•◦▪■●○‣·*>➢→✓\p{Pd}\p{Co}]|\(?\d+\s*[.):º°\p{Pd}]+|\(?[a-z]\))\s*/iu;

/** The replacement character, or UTF-8 that some program read as Windows-1252 and saved again. */
const LOST_ACCENT = /\ufffd|ï¿½|â€|Ã[¡-º‚ƒ‡‰Šš]|Â[ªº°]/;
/** The commonest accents of Excel's MS-DOS and Macintosh CSVs, read as Windows-1252. */
const MISPLACED_ACCENT = /[‚ƒ‡ˆ‹›ŽÆ]/;

export function withoutMarker(text: string): string {
  return text.replace(LIST_MARKER, '');
}

export function hasLostAccents(text: string): boolean {
  return LOST_ACCENT.test(text) || MISPLACED_ACCENT.test(text);
}

export function hasLetters(cell: string): boolean {
  return /\p{L}/u.test(withoutMarker(cell));
}

export function isLevel(cell: string): boolean {
  return parseLevel(cell) !== undefined;
}

export function isPlayable(cell: string): boolean {
  return 'entry' in parseEntry({ word: withoutMarker(cell) });
}

export function wordCount(cell: string): number {
  return withoutMarker(cell).match(/\S+/g)?.length ?? 0;
}
