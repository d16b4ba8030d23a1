import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '../src/base/calendar.js';
import type { Clock } from '../src/base/clock.js';
import { startWeb, type Web } from '../src/frontends/web/server.js';
import { localAddress, type WebSettings } from '../src/frontends/web/site.js';
import type { App } from '../src/screen/app.js';
import { FolderInUse } from '../src/store/database/disk.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { createApp } from './app.js';
import { pageBackups } from './backup.js';
import { LONGEST_STOP_MS, serveHealth, withStore } from './process.js';
import { leaveLink, linkOfRunningPage, openInBrowser } from './running-page.js';
import type { Settings } from './settings.js';

const DEFAULT_PORT = 8420;
/** Windows reserves ports for virtual machines a hundred at a time. */
const PORTS_TO_TRY = 200;
/** How long a second launch waits for the first, which has the database, to get its page up. */
const WAIT_SECONDS = 20;

export interface WebOptions {
  readonly abrir?: boolean;
  readonly rede?: boolean;
  readonly novoLink?: boolean;
}

function reach(settings: WebSettings, shared: readonly string[]): string {
  if (shared.length > 0) return `Em outros aparelhos: ${shared.join(' ou ')}`;
  if (settings.inContainer) return 'Ela é alcançada pela porta que o contêiner publica.';
  if (settings.onNetwork) return 'Este computador não está em nenhuma rede: ligue-o a uma para que outros entrem.';
  if (settings.url !== undefined)
    return `Só este computador a alcança. Para abri-la a outros, ${settings.hasGuests ? 'use --rede' : 'mude WEB_URL'}.`;
  return 'Só este computador a alcança. Para que outros entrem, clique em Abrir para a rede, no link abaixo.';
}

const showLink = (link: string): string =>
  `\nLink de quem dá a aula, para criar turmas e ver as notas. Não o mostre aos alunos:\n${link}\n`;

/** Serves the page, and says where. */
export async function openPage(app: App, settings: WebSettings, clock: Clock, options: WebOptions = {}): Promise<Web> {
  const key = await app.signIn.teacherKey({ renew: options.novoLink ?? false });
  const web = await startWeb(app, settings, clock);
  const link = `${settings.url ?? localAddress(settings)}/#${key}`;
  const takeLinkBack = leaveLink(settings.dataFolder, settings.port, link);
  const where = `A página do Verbete está no ar: ${localAddress(settings)}`;
  console.log([where, reach(settings, await web.addresses()), showLink(link)].join('\n'));
  if (options.abrir) void openInBrowser(link);
  return { ...web, stop: () => web.stop().finally(takeLinkBack) };
}

/** For someone who double-clicked, and has no settings to mend. */
async function firstFreePort(): Promise<number> {
  for (let port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => undefined)) return once(probe.close(), 'close').then(() => port);
  }
  return DEFAULT_PORT;
}

function serve(settings: Settings, options: WebOptions): Promise<void> {
  const { dataFolder, inContainer, web, healthPort } = settings;
  return withStore(settings, async (store, clock, stopped) => {
    if (healthPort) await serveHealth(healthPort, store.isHealthy);
    const { url } = web;
    const port = web.port ?? (options.abrir && url === undefined ? await firstFreePort() : DEFAULT_PORT);
    const backups = pageBackups(store, dataFolder);
    const site = { port, url, inContainer, dataFolder, backups, onNetwork: options.rede ?? false, hasGuests: true };
    const page = await openPage(createApp(store.db), site, clock, options);
    const stopUpkeep = startUpkeep(store, clock);
    console.log('Deixe esta janela aberta. Para encerrar, feche-a ou aperte Ctrl-C. Nada se perde.');
    await stopped;
    await Promise.race([page.stop().then(stopUpkeep), sleep(LONGEST_STOP_MS)]);
  });
}

export async function runWeb(settings: Settings, options: WebOptions = {}): Promise<void> {
  // A page that is already running would not heed the other flags.
  if (!options.abrir || options.rede || options.novoLink) return serve(settings, options);
  for (let waited = 0; ; waited++) {
    const link = await linkOfRunningPage(settings.dataFolder);
    if (link !== undefined) {
      console.log(`O Verbete já está no ar, em outra janela.\n${showLink(link)}`);
      return openInBrowser(link);
    }
    try {
      await serve(settings, options);
      return;
    } catch (error) {
      if (!(error instanceof FolderInUse) || waited === WAIT_SECONDS) throw error;
      await sleep(SECOND_MS);
    }
  }
}
