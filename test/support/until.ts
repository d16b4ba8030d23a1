import { setTimeout as sleep } from 'node:timers/promises';

const GIVE_UP_MS = 40_000;

let betweenLooks: (() => Promise<void>) | undefined;

/** Gives `until` something to do between one look and the next, or takes it away. */
export function whileWaiting(work?: () => Promise<void>): void {
  betweenLooks = work;
}

/** Waits for something that the bot does by itself, and returns it. */
export async function until<T>(probe: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const start = performance.now(); performance.now() - start < GIVE_UP_MS; await sleep(10)) {
    const found = await probe();
    if (found) return found;
    await betweenLooks?.();
  }
  throw new Error(`Never came true: ${probe.toString()}`);
}

/** Hurries time on until something is true, in steps too short for a match to take for an outage. */
export function inSteps<T>(
  pass: (ms: number) => Promise<unknown>,
  probe: () => T | Promise<T>,
): Promise<NonNullable<T>> {
  return until(async () => (await probe()) || (await pass(1500), await sleep(400), probe()));
}
