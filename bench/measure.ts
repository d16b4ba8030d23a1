export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Times `work` on each item, one after the other. */
export async function medianTime<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<number> {
  const times: number[] = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return median(times);
}

export async function inParallel<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}

/** A figure counts only if the bot did the work, and not if it answered with an error or a refusal. */
export function expectText({ text }: { text: string }, expected: string | RegExp): void {
  if (!(typeof expected === 'string' ? text.includes(expected) : expected.test(text))) {
    throw new Error(`Expected ${String(expected)} in:\n${text}`);
  }
}

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 2 : 0)} ms`;

export function report(measure: string, figure: string, met?: boolean): void {
  console.log(`| ${measure} | ${figure} | ${met === undefined ? '' : met ? 'met' : 'MISSED'} |`);
}
