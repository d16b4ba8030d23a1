import { fold } from '../../base/letters.js';

/** Numbers from 1, both ends included. With no end, a range runs to the last. */
export type Ranges = readonly (readonly [from: number, to?: number])[];

const RANGE = /^([1-9]\d{0,6})\s*(?:(\p{Pd}|A|ATE)\s*([1-9]\d{0,6})?)?$/u;

export function includes(ranges: Ranges, value: number): boolean {
  return ranges.some(([from, to = Infinity]) => value >= from && value <= to);
}

export function rangesOf(numbers: readonly number[]): Ranges {
  const ranges: [number, number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && number <= last[1] + 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

export function formatRange([from, to]: Ranges[number]): string {
  return from === to ? String(from) : `${from}-${to ?? ''}`;
}

/** Reads `1, 3-5, 8-`. */
export function parseRanges(text: string): Ranges | undefined {
  const parts = fold(text).split(/[,;E](?<!ATE)/);
  const ranges = parts.flatMap((part): Ranges => {
    const [, from, dash, to = dash ? undefined : from] = RANGE.exec(part.trim()) ?? [];
    if (from === undefined || Number(to) < Number(from)) return [];
    return [to === undefined ? [Number(from)] : [Number(from), Number(to)]];
  });
  return ranges.length === parts.length ? ranges : undefined;
}
