import type { Clock } from '../../base/clock.js';

/** A `Date` header is rounded down to this. */
const HEADER_PRECISION_MS = 1000;
const JUMP_MS = 1000;

/** Discord's time, which stamps every interaction and draws every countdown. The host's may be minutes off. */
export interface DiscordClock extends Clock {
  /** Takes a moment that has passed, such as an interaction's. It may have been long on its way. */
  readonly passed: (moment: Date) => void;
  /** For when a request is sent. What it returns takes the response's `Date` header. */
  readonly startReading: () => (header: string | null) => void;
  /** The host slept, or had its clock set, since the last header. */
  readonly isInDoubt: () => boolean;
}

export function createClock(): DiscordClock {
  // Counted on the monotonic clock, which setting the host's does not move.
  const hostOrigin = (): number => Date.now() - performance.now();
  let origin = hostOrigin();
  let hostOriginAtReading = origin;
  return {
    now: () => new Date(origin + performance.now()),
    passed(moment) {
      origin = Math.max(origin, moment.getTime() - performance.now());
    },
    startReading() {
      // Taken now, so that a jump while the request is under way still leaves a doubt.
      const [sentAt, hostOriginAtSending] = [performance.now(), hostOrigin()];
      return (header) => {
        hostOriginAtReading = hostOriginAtSending;
        const tookMs = performance.now() - sentAt;
        const earliest = Date.parse(header ?? '') - performance.now();
        // To the earliest that it can be: better to close a game a moment late than early.
        if (origin < earliest || origin > earliest + HEADER_PRECISION_MS + tookMs) origin = earliest;
      };
    },
    isInDoubt: () => Math.abs(hostOrigin() - hostOriginAtReading) > JUMP_MS,
  };
}
