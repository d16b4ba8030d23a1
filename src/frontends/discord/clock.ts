import type { Clock } from '../../base/clock.js';

/** A `Date` header is rounded down to this. */
const HEADER_PRECISION_MS = 1000;
const SMALLEST_JUMP_MS = 1000;

/** The host's time when the process began. It changes only if the host sleeps or has its clock set. */
const hostOrigin = (): number => Date.now() - performance.now();

/** Discord's time, which stamps every interaction and draws every countdown. The host's may be minutes off. */
export class DiscordClock implements Clock {
  /** Discord's time when the process began. The rest is counted on the monotonic clock, which nobody can set. */
  private origin = hostOrigin();
  private hostOriginAtSync = this.origin;

  readonly now = (): Date => new Date(this.origin + performance.now());

  /** Moves forward, if need be, to a moment that is known to have passed, such as an interaction's. */
  advanceTo(moment: Date): void {
    this.origin = Math.max(this.origin, moment.getTime() - performance.now());
  }

  /** Call it as a request is sent. The function returned sets the clock by the response's `Date` header. */
  startSync(): (header: string | null) => void {
    // Read before sending, so that a jump during the request still calls for another sync.
    const [sentAt, hostOriginAtSending] = [performance.now(), hostOrigin()];
    return (header) => {
      this.hostOriginAtSync = hostOriginAtSending;
      const earliest = Date.parse(header ?? '') - performance.now();
      const latest = earliest + HEADER_PRECISION_MS + (performance.now() - sentAt);
      // It is better to close a game a moment late than early.
      if (this.origin < earliest || this.origin > latest) this.origin = earliest;
    };
  }

  /** Whether the host has slept, or had its clock set, since the last sync. */
  needsSync(): boolean {
    return Math.abs(hostOrigin() - this.hostOriginAtSync) > SMALLEST_JUMP_MS;
  }
}
