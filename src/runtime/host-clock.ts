// The host's clock can be wrong for a while, and being off for a night looks just like a jump. So a new time is trusted
// only once it has held for ten minutes of running, which add up across restarts.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../base/calendar.js';
import type { Clock } from '../base/clock.js';

const TRUSTED_AFTER_MS = 10 * MINUTE_MS;
/** Less than this is a clock being corrected, or a quick restart. */
const SMALLEST_JUMP_MS = MINUTE_MS;
const SAVE_EVERY_MS = 10 * SECOND_MS;

/** A stretch in which the clock has not jumped: the time that it began at, and how long the program has run since. */
const READING = z.object({ from: z.number(), heldMs: z.number() });
type Reading = z.infer<typeof READING>;

const timeOf = ({ from, heldMs }: Reading): number => from + heldMs;

/** The trusted reading, then those not yet trusted, oldest first. */
type Readings = [trusted: Reading, ...untrusted: Reading[]];

function load(file: string): Readings {
  try {
    return z.tuple([READING], READING).parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return [{ from: 0, heldMs: 0 }];
  }
}

function advanced(before: Readings, ranMs: number, hostTime: number): Readings {
  const [trusted, ...older] = before.map(({ from, heldMs }) => ({ from, heldMs: heldMs + ranMs })) as Readings;
  // A clock that is put back disproves the readings that were ahead of it.
  const untrusted = older.filter((reading) => timeOf(reading) < hostTime + SMALLEST_JUMP_MS);
  const agreesWithHost = (reading: Reading): boolean => Math.abs(timeOf(reading) - hostTime) < SMALLEST_JUMP_MS;
  if (agreesWithHost(trusted)) return [{ from: hostTime, heldMs: 0 }];
  if (!untrusted.some(agreesWithHost)) untrusted.push({ from: hostTime, heldMs: 0 });
  const proven = untrusted.findLast(({ heldMs }) => heldMs >= TRUSTED_AFTER_MS);
  return proven ? [proven, ...untrusted.slice(untrusted.indexOf(proven) + 1)] : [trusted, ...untrusted];
}

/** Ignores a jump back until it is trusted, since games that have closed would otherwise open again. */
export function createHostClock(dataFolder: string): Clock {
  const file = join(dataFolder, 'clock.json');
  let readings = load(file);
  let readAt = performance.now();

  function read(): { host: number; trusted: number; jumpedTo: number } {
    const [host, running] = [Date.now(), performance.now()];
    readings = advanced(readings, running - readAt, host);
    readAt = running;
    return { host, trusted: timeOf(readings[0]), jumpedTo: readings.at(-1)?.from ?? host };
  }

  function save(): void {
    read();
    try {
      // With a Postgres server, nothing else may have created the folder.
      mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
      writeFileSync(file, JSON.stringify(readings));
    } catch {
      // Without the file, the next start only waits its ten minutes.
    }
  }
  setInterval(save, SAVE_EVERY_MS).unref();
  process.on('exit', save);

  return {
    now() {
      const { host, trusted } = read();
      return new Date(Math.max(host, trusted));
    },
    jump() {
      const { host, trusted, jumpedTo } = read();
      return host > trusted ? { jumpedTo: new Date(jumpedTo), trusted: new Date(trusted) } : undefined;
    },
  };
}
