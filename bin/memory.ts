import { setFlagsFromString } from 'node:v8';
import type { Location } from '../src/store/connection.js';

/** Left alone on a large machine, V8 trades memory for speed, and a busy bot takes twice what it needs. */
export function keepMemoryLow(database: Location): void {
  setFlagsFromString('--heap-growing-percent=30');
  // With a server, the only WebAssembly is Prisma's query compiler, and optimising that takes 60 MB for no gain.
  if ('url' in database) setFlagsFromString('--liftoff-only');
}
