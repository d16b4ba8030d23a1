import type { ListFailure, WordList } from '../../../src/dictionary/lists/word-list.js';
import { parseList } from '../../../src/dictionary/lists/parse.js';

type File = string | Uint8Array;

const bytesOf = (file: File): Uint8Array => (typeof file === 'string' ? Buffer.from(file) : file);

export async function listOf(file: File): Promise<WordList> {
  const reading = await parseList(bytesOf(file));
  if ('failure' in reading) throw new Error(`Expected a list, got ${JSON.stringify(reading.failure)}`);
  return reading.list;
}

export async function failureOf(file: File): Promise<ListFailure> {
  const reading = await parseList(bytesOf(file));
  if ('list' in reading) throw new Error(`Expected a failure, got ${JSON.stringify(reading.list)}`);
  return reading.failure;
}

/** Each entry as `WORD/category/level/clue`, without the blanks at the end. */
export function summarise({ entries }: WordList): string[] {
  return entries.map(({ word, category, level, clue }) => [word, category, level, clue].join('/').replace(/\/+$/, ''));
}

/** The entries of a file in which no line is refused. */
export async function entriesOf(file: File): Promise<string[]> {
  const list = await listOf(file);
  if (list.refused.length > 0) throw new Error(`Refused ${JSON.stringify(list.refused)}`);
  return summarise(list);
}
