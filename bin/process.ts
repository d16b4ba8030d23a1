// What a long-running process needs: its database, its health check and an orderly stop.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Clock } from '../src/base/clock.js';
import type { Bot } from '../src/frontends/discord/bot.js';
import { portFailure } from '../src/runtime/failure.js';
import { createHostClock } from '../src/runtime/host-clock.js';
import { openStore, type Store } from '../src/store/store.js';
import type { Settings } from './settings.js';

/** Left alone, V8 trades memory for speed, and the bot takes twice what it needs. Call it before opening a database. */
export function keepMemoryLow(): void {
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising the WebAssembly of PGlite and of Prisma's query compiler takes hundreds of megabytes, for little gain.
  setFlagsFromString('--liftoff-only');
}

/** Windows has no SIGTERM: it sends SIGHUP when the window is closed, and SIGBREAK on Ctrl-Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Docker kills after 10 seconds, and the database still has to close. */
export const LONGEST_STOP_MS = 8000;

/** Resolves on the first signal. Later ones are ignored: npm and the terminal can each pass on the same one. */
function stopRequested(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        resolve(undefined);
      });
    }
  });
}

/** Opens the database for `work`, and closes it afterwards. `stopped` resolves when the process is asked to stop. */
export async function withStore<T>(
  { database, dataFolder }: Settings,
  work: (store: Store, hostClock: Clock, stopped: Promise<undefined>) => Promise<T>,
): Promise<T> {
  keepMemoryLow();
  const store = await openStore(database);
  return work(store, createHostClock(dataFolder), stopRequested()).finally(store.close);
}

const DATABASE_TIMEOUT_MS = 2000;

/** Answers any path with 200 while the database is up and the bot, if there is one, is connected and has its commands. */
export async function serveHealth(
  port: number,
  isHealthy: () => Promise<boolean>,
  bot?: () => Pick<Bot, 'isConnected' | 'hasCommands'> | undefined,
): Promise<void> {
  const server = createServer((_request, response) => {
    void Promise.race([isHealthy(), sleep(DATABASE_TIMEOUT_MS, false)]).then((database) => {
      const gateway = bot && (bot()?.isConnected() ?? false);
      // The commands appear only when they are missing, for monitors that compare the whole of a healthy answer.
      const commands = bot?.()?.hasCommands() === false ? false : undefined;
      const isWell = database && gateway !== false && commands !== false;
      response.writeHead(isWell ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ gateway, database, commands }));
    });
  });
  await once(server.listen(port), 'listening').catch(portFailure(port, 'HEALTH_PORT'));
}
