import { parseList } from '../../../src/dictionary/lists/parse.js';

const parse = (file, adjustments = {}) => parseList({ bytes: Buffer.from(file), adjustments });

export async function listOf(file, adjustments?) {
  const result = await parse(file, adjustments);
  if ('failure' in result) throw new Error(`Expected a list, got ${result.failure}`);
  return result.list;
}

export async function failureOf(file) {
  return (await parse(file)).failure;
}

/** Each entry as `WORD/category/level/clue`, without the blanks at the end. */
export function summarise({ entries }) {
  return entries.map(({ word, category, level, clue }) => [word, category, level, clue].join('/').replace(/\/+$/, ''));
}

export const linesOf = (lines) => lines.map(({ line }) => line);

/** Each as its cause, followed by its lines. */
export const doubtsIn = ({ doubts }) => doubts.map(({ cause, lines }) => [cause, ...linesOf(lines)].join(' '));

/** The entries of a file in which no line is refused. */
export async function entriesOf(file, adjustments?) {
  const list = await listOf(file, adjustments);
  if (list.refused.length > 0) throw new Error(`Refused ${JSON.stringify(list.refused)}`);
  return summarise(list);
}
