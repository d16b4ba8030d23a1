import { signal } from '@preact/signals';
import type { Timer } from '../../../../screen/reply.js';
import { inTime } from '../../../../screen/wording.js';

const TICK_MS = 250;

let offsetMs = 0;

/** The server's time. */
const now = signal(Date.now());

export function setClock(serverMs: number): void {
  offsetMs = serverMs - Date.now();
  now.value = serverMs;
}

setInterval(() => {
  now.value = Date.now() + offsetMs;
}, TICK_MS);

export const secondsUntil = (epochMs: number): number => Math.ceil((epochMs - now.value) / 1000);

export const shareLeft = ({ endsAt, lastsMs }: Timer): number =>
  Math.min(Math.max((endsAt - now.value) / lastsMs, 0), 1);

export const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

const CLOCK_UP_TO = 10 * 60;

export function timeUntil(epochMs: number): string {
  const seconds = secondsUntil(epochMs);
  if (seconds > 0 && seconds <= CLOCK_UP_TO) return `em ${asClock(seconds)}`;
  return Math.abs(seconds) < 120 ? 'agora' : inTime(seconds);
}
