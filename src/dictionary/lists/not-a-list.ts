// Lines of text that any reading would turn into wrong words.
import { LIMITS } from '../../words/entry.js';
import { wordCount } from './cells.js';
import { DASH } from './cut.js';
import { headingRole } from './headings.js';
import { type Row, shareOf } from './sheet.js';

const MOST_LABELS = 4;

/** Too long for an entry, and with several words before any comma and no other separator first. */
function isRunningText({ text }: Row): boolean {
  const [start = ''] = text.split(/, |[.!?] \p{Lu}/u);
  return text.length > LIMITS.word && wordCount(start) > 4 && !/[;,|\t]/.test(start) && !DASH.test(start);
}

export const isProse = (lines: readonly Row[]): boolean => shareOf(lines, isRunningText) >= 0.5;

/** Each entry takes several lines, as in `P: gato` and then `D: ele mia`, so a few labels take turns. */
export function isLabelled(lines: readonly Row[]): boolean {
  const labels = lines
    .flatMap(({ text }) => /^\s*(\p{L}+)\s*:/u.exec(text)?.[1] ?? [])
    .filter((label) => label.length === 1 || headingRole(label));
  const turns = labels.filter((label, index) => label !== labels[index - 1]).length;
  const kinds = new Set(labels).size;
  return labels.length > lines.length / 2 && kinds <= MOST_LABELS && turns > kinds;
}
