import { randomInt } from 'node:crypto';
import { foldPhrase } from '../base/letters.js';
import { shuffle } from '../base/random.js';
import type { Entry } from '../words/entry.js';

/** For each word that someone has met, the pass through the pool in which they last met it, from 1. */
export type Passes = ReadonlyMap<string, number>;

export interface Drawn {
  readonly entries: readonly Entry[];
  /** The pass to record for them. */
  readonly pass: number;
}

/** Leaves out these words, whatever their accents. */
export function without(entries: readonly Entry[], words: readonly string[]): readonly Entry[] {
  if (words.length === 0) return entries;
  const lengths = new Set(words.map(({ length }) => length));
  const keys = new Set(words.map(foldPhrase));
  return entries.filter(({ word }) => !lengths.has(word.length) || !keys.has(foldPhrase(word)));
}

/**
 * Draws up to `count` entries that differ by more than accents, among those met in the earliest pass, so that none
 * comes twice before the pool is used up.
 */
export function draw(pool: readonly Entry[], count: number, passes: Passes): Drawn {
  const passOf = ({ word }: Entry): number => passes.get(word) ?? 0;
  const byPass = new Map<number, Entry[]>();
  for (const entry of pool) {
    const alike = byPass.get(passOf(entry));
    if (alike) alike.push(entry);
    else byPass.set(passOf(entry), [entry]);
  }

  const drawn = new Map<string, Entry>();
  for (const [, due] of [...byPass].sort(([a], [b]) => a - b)) {
    while (drawn.size < count && due.length > 0) {
      const [entry] = due.splice(randomInt(due.length), 1);
      if (entry && !drawn.has(foldPhrase(entry.word))) drawn.set(foldPhrase(entry.word), entry);
    }
  }
  const entries = [...drawn.values()];

  // A word added late joins the latest pass, or it would be drawn again and again until it caught up.
  const latest = pool.reduce((highest, entry) => Math.max(highest, passOf(entry)), 0);
  return { entries, pass: Math.max(latest, ...entries.map((entry) => passOf(entry) + 1)) };
}

export const shuffled = <Item>(items: readonly Item[]): Item[] => shuffle(items, () => randomInt(2 ** 47) / 2 ** 47);
