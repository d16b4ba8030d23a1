import { measureQueueing } from './busy-machine.js';
import { scratchRoot } from './database.js';
import { FakeDiscord } from './discord/fake.js';

// Only for the tests: the benchmarks hold the bot to the clock on the wall.
FakeDiscord.measureQueueing = measureQueueing;

/** Before the workers start, so that they share it. */
export const mochaGlobalSetup = scratchRoot;
