import { signal } from '@preact/signals';
import type { Timer } from '../../../../screen/stage.js';

const TICK_MS = 250;

let offsetMs = 0;

/** The server's time. */
export const now = signal(Date.now());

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
