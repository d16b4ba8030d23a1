import type { ListFailure } from './word-list.js';

/** Stops a reading at any depth. `parseList` turns it into a result, so it never leaves this folder. */
export class Unreadable extends Error {
  constructor(readonly failure: ListFailure) {
    super(failure);
  }
}
