import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 trades memory for speed, and the bot takes twice what it needs. Call it before opening a database. */
export function keepMemoryLow(): void {
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising the WebAssembly of PGlite and of Prisma's query compiler takes hundreds of megabytes, for little gain.
  setFlagsFromString('--liftoff-only');
}
