import { setTimeout as sleep } from 'node:timers/promises';
import { log } from './log.js';

/** Runs `task` now and after each pause. The function returned stops it, once the run under way is over. */
export function repeat(
  name: string,
  pauseMs: number,
  task: () => Promise<void>,
  retryMs = pauseMs,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function loop(): Promise<void> {
    let failing = false;
    while (!signal.aborted) {
      try {
        await task();
        if (failing) log.info({ task: name }, 'A tarefa periódica voltou a funcionar.');
        failing = false;
      } catch (error) {
        // An outage would otherwise log the same line every second.
        if (!failing) log.error({ err: error, task: name }, 'Uma tarefa periódica falhou e será repetida.');
        failing = true;
      }
      await sleep(failing ? retryMs : pauseMs, undefined, { signal }).catch(() => undefined);
    }
  }

  const running = loop();
  return () => {
    stopping.abort();
    return running;
  };
}
