import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';

/** About as many rows as one statement can read without a player noticing: the embedded database runs one at a time. */
export const SLICE = 500;

/** Slices of many files at once would add up to one long pause for everybody else. */
const inTurn = pLimit(1);

/** Reads a long list a slice at a time, until one comes short, letting moves go between them. */
export async function inSlices<Item>(
  size: number,
  load: (skip: number, take: number) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (;;) {
    const slice = await inTurn(async () => {
      await yieldToEventLoop();
      return load(items.length, size);
    });
    items.push(...slice);
    if (slice.length < size) return items;
  }
}
