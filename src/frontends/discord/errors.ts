// How to recognise Discord's errors, try again after them, and keep an outage from flooding the log.
import { setTimeout as sleep } from 'node:timers/promises';
import { HTTPError, type RESTJSONErrorCodes } from 'discord.js';
import { errorCode } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';

export const hasCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  codes.map(String).includes(errorCode(error) ?? '');

/**
 * Calls `attempt` until it gives a value, doubling the pause each time. `onError` may return another pause, in
 * milliseconds, or throw to give up. Rejects when `signal` aborts.
 */
export async function retry<T>(
  attempt: () => Promise<T | undefined>,
  onError: (error: unknown) => number | undefined,
  { signal, longestPauseMs = 30_000 }: { signal?: AbortSignal; longestPauseMs?: number } = {},
): Promise<T> {
  for (let pauseMs = 1000; ; pauseMs = Math.min(2 * pauseMs, longestPauseMs)) {
    try {
      const result = await attempt();
      if (result) return result;
      await sleep(pauseMs, undefined, { signal });
    } catch (error) {
      signal?.throwIfAborted();
      await sleep(onError(error) ?? pauseMs, undefined, { signal });
    }
  }
}

/** What is not answering: shards by their number, and the HTTP API. An outage is logged only as it starts and ends. */
const down = new Set<number | 'requests'>();

/** A network error's type does not show where it came from, so it is added here where the request is made. */
export const networkErrors = new WeakSet<Error>();

export function recordDown(part: number | 'requests', error?: unknown): void {
  if (down.size === 0) log.warn({ err: error }, 'O Discord não está respondendo. Vou tentar até ele voltar.');
  down.add(part);
}

export function recordUp(part: number | 'requests'): void {
  if (down.delete(part) && down.size === 0) log.info('O Discord voltou a responder.');
}

/** Returns false if the error is not part of an outage, and so is the caller's to log. */
export function recordIfOutage(error: unknown): boolean {
  const isOutage = error instanceof HTTPError || (error instanceof Error && networkErrors.has(error));
  if (isOutage) recordDown('requests', error);
  return isOutage;
}
