import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from '../commands/index.js';
import { startBot, type Bot } from '../src/frontends/discord/bot.js';
import { Failure } from '../src/runtime/failure.js';
import { log } from '../src/runtime/log.js';
import { openStore } from '../src/store/store.js';
import { serveHealth } from './health.js';
import { keepMemoryLow } from './memory.js';
import type { Settings } from './settings.js';
import { stopRequested } from './signals.js';
import { startUpkeep } from './upkeep.js';

/** Docker kills after 10 seconds, and the database still has to close. */
const LONGEST_STOP_MS = 8000;

export async function runBot({ database, discord, healthPort }: Settings): Promise<void> {
  if (!discord)
    throw new Failure('Falta o token do bot: defina DISCORD_TOKEN no arquivo .env, como explica docs/guia.md.');
  keepMemoryLow();
  const store = await openStore(database);
  const stopped = stopRequested();
  try {
    let bot: Bot | undefined = undefined;
    if (healthPort) await serveHealth(healthPort, store.isHealthy, () => bot?.isConnected() ?? false);
    bot = await Promise.race([startBot(createApp(store.db), discord), stopped]);
    if (!bot) return;

    // From here on, a crash would only log in again, and a thousand logins in a day get the token reset.
    process.on('unhandledRejection', (error) => {
      log.error({ err: error }, 'Erro inesperado.');
    });
    const stopUpkeep = 'folder' in database ? startUpkeep(store, database.folder) : undefined;
    log.info({ database: 'url' in database ? 'postgres' : database.folder }, 'Conectado ao Discord.');
    console.log(`O Verbete está no ar! Para adicioná-lo a um servidor, abra:\n${bot.inviteUrl}`);

    const failure = await Promise.race([bot.failure, stopped]);
    await Promise.race([Promise.all([bot.stop(), stopUpkeep?.()]), sleep(LONGEST_STOP_MS)]);
    if (failure) throw failure;
  } finally {
    await store.close();
  }
  log.info('Verbete encerrado.');
}
