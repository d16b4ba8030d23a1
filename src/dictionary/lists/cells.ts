import { parseEntry } from '../../words/entry.js';

/** `•`, `-`, an emoji, `1. `, `2)`, `3 - ` or `a)`. Word exports its own bullets as private-use characters. */
const LIST_MARKER =
  /^\s*(?:(?:[•◦▪■●○‣·*>➢→✓\p{Pd}\p{Co}\p{Extended_Pictographic}]\ufe0f?)+|\d+[º°]?\s*[.:\p{Pd}]+\s|\(?(?:\d+[º°.]?\s*|[a-z])\))\s*/iu;

export function withoutMarker(text: string): string {
  return text.replace(LIST_MARKER, '');
}

/** Without its bullet, and the marks that make it bold or italic in a chat. */
export function bareWord(cell: string): string {
  return withoutMarker(cell).replace(/^[\s*_]+|(?<![\s*_])[\s*_]+$/g, '');
}

export function isPlayable(cell: string): boolean {
  return 'entry' in parseEntry({ word: bareWord(cell) });
}

export function wordCount(cell: string): number {
  return bareWord(cell).match(/\S+/g)?.length ?? 0;
}

export function splitItems(cell: string): string[] {
  return cell.split(/[,;]/).filter((item) => item.trim() !== '');
}
