import { Refusal } from './refusal.js';

const OLD_MS = 3_600_000;
const OLD_EDITS_A_WINDOW = 3;
const WINDOW_MS = 6000;

/** What a channel's state makes Discord refuse. */
export class Channels {
  readonly closedThreads = new Map<string, 'archived' | 'locked'>();
  /** The id of each channel's newest public message, which may have been deleted since. */
  readonly lastMessages = new Map<string, string>();
  private readonly oldEdits = new Map<string, number[]>();

  checkEdit(channelId: string, ageMs: number): void {
    const closed = this.closedThreads.get(channelId);
    if (closed) throw closed === 'archived' ? new Refusal(400, 50083) : new Refusal(403, 160005);
    if (ageMs <= OLD_MS) return;

    const windowStart = performance.now() - WINDOW_MS;
    const recent = (this.oldEdits.get(channelId) ?? []).filter((at) => at > windowStart);
    if (recent.length >= OLD_EDITS_A_WINDOW)
      throw new Refusal(429, 30046, Math.ceil((Math.min(...recent) - windowStart) / 1000));
    this.oldEdits.set(channelId, [...recent, performance.now()]);
  }
}
