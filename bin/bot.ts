import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '../src/base/clock.js';
import { type Bot, startBot } from '../src/frontends/discord/bot.js';
import { isPageRef } from '../src/frontends/web/requests.js';
import type { Web } from '../src/frontends/web/server.js';
import { isLocalUrl } from '../src/frontends/web/site.js';
import { GAMES } from '../src/games/index.js';
import { Failure } from '../src/runtime/failure.js';
import { log } from '../src/runtime/log.js';
import { commandLine } from '../src/runtime/package.js';
import type { App } from '../src/screen/app.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { createApp } from './app.js';
import { LONGEST_STOP_MS, serveHealth, withStore } from './process.js';
import type { Settings } from './settings.js';

/** A member's board may be on the page, served by this process or another. Its edits must not be sent to Discord. */
function sharedWithPage(app: App, web: Web | undefined): App {
  return {
    ...app,
    async *runDueJobs(clock, scope) {
      for await (const due of app.runDueJobs(clock, scope)) {
        if ('ref' in due && isPageRef(due.ref)) web?.show(due);
        else yield due;
      }
    },
  };
}

/** The page listens to other computers only if WEB_URL gives it a public address. */
async function servePage(
  app: App,
  { web: { port, url }, inContainer, dataFolder }: Settings,
  clock: Clock,
): Promise<Web | undefined> {
  if (port === undefined) {
    if (url !== undefined)
      log.warn('Há WEB_URL, mas não WEB_PORT: defina-a, a não ser que outro processo sirva a página.');
    return undefined;
  }
  const onNetwork = url !== undefined && !isLocalUrl(url);
  const site = { port, url, onNetwork, inContainer, dataFolder, hasGuests: false };
  return (await import('./web.js')).openPage(app, site, clock);
}

export async function runBot(settings: Settings): Promise<void> {
  const { database, discord, healthPort, web } = settings;
  const { token } = discord;
  if (token === undefined) {
    throw new Failure(
      `Falta o token do bot: digite “${commandLine()}” e escolha Conectar um bot, ou defina DISCORD_TOKEN.`,
    );
  }
  const hasRun = await withStore(settings, async (store, hostClock, stopped) => {
    let bot: Bot | undefined = undefined;
    if (healthPort) await serveHealth(healthPort, store.isHealthy, () => bot);
    const app = createApp(store.db, GAMES, web.url);
    // The page starts before the bot, and uses the host's clock until Discord's is known.
    const clock: Clock = {
      now: () => (bot?.clock ?? hostClock).now(),
      jump: () => (bot?.clock ?? hostClock).jump?.(),
    };
    const page = await servePage(app, settings, clock);
    bot = await Promise.race([startBot(sharedWithPage(app, page), { ...discord, token }), stopped]);
    if (!bot) return false;

    // Do not crash from here on: each restart is a login, and a thousand logins in a day get the token reset.
    process.on('unhandledRejection', (error) => {
      log.error({ err: error }, 'Erro inesperado.');
    });
    const stopUpkeep = startUpkeep(store, clock);
    log.info({ database: 'url' in database ? 'postgres' : database.folder }, 'Conectado ao Discord.');
    const invitation = `Para adicioná-lo a um servidor, abra:\n${bot.inviteUrl}`;
    if (!bot.hasCommands())
      console.log(`O Verbete ainda não conseguiu registrar os comandos, e vai continuar tentando. ${invitation}`);
    void bot.registered.then((isRegistered) => {
      if (isRegistered) console.log(`O Verbete está no ar! ${invitation}`);
    });

    const failure = await Promise.race([bot.failure, stopped]);
    await Promise.race([Promise.all([bot.stop(), page?.stop()]).then(stopUpkeep), sleep(LONGEST_STOP_MS)]);
    if (failure) throw failure;
    return true;
  });
  if (hasRun) log.info('Verbete encerrado.');
}
