import { existsSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../src/runtime/failure.js';

/** Linux's number for a file system in memory. */
const TMPFS = 0x01021994;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

/** A volume is another device than the container's own root. */
export function checkOutlivesContainer(dataFolder: string): void {
  const folder = nearestExisting(dataFolder);
  if (statSync(folder).dev !== statSync('/').dev && statfsSync(folder).type !== TMPFS) return;
  throw new Failure(
    `A pasta ${dataFolder} some com o contêiner, e os dados sumiriam com ela: monte um volume, como em "docker run --volume verbete:${dataFolder}", ou defina DATABASE_URL.`,
  );
}
