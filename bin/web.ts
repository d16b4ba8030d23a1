import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '../src/base/clock.js';
import { startWeb, type Web } from '../src/frontends/web/server.js';
import { localAddress, type WebSettings } from '../src/frontends/web/site.js';
import type { App } from '../src/screen/app.js';
import { present } from '../src/screen/text.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { createApp } from './app.js';
import { pageBackups } from './backup.js';
import { LONGEST_STOP_MS, serveHealth, withStore } from './process.js';
import type { Settings } from './settings.js';

const DEFAULT_PORT = 8420;

export interface WebOptions {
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

/** Serves the page, and says where. */
export async function openPage(app: App, settings: WebSettings, clock: Clock, renew = false): Promise<Web> {
  const key = await app.signIn.teacherKey({ renew });
  const web = await startWeb(app, settings, clock);
  const lines = present(
    `A página do Verbete está no ar: ${localAddress(settings)}`,
    reach(settings, await web.addresses()),
    '\nLink de quem dá a aula, para criar turmas e ver as notas. Não o mostre aos alunos:',
    `${settings.url ?? localAddress(settings)}/#${key}\n`,
  );
  console.log(lines.join('\n'));
  return web;
}

export function runWeb(settings: Settings, { rede = false, novoLink }: WebOptions = {}): Promise<void> {
  const { dataFolder, inContainer, web, healthPort } = settings;
  return withStore(settings, async (store, clock, stopped) => {
    if (healthPort) await serveHealth(healthPort, store.isHealthy);
    const { port = DEFAULT_PORT, url } = web;
    const backups = pageBackups(store, dataFolder);
    const site = { port, url, inContainer, dataFolder, backups, onNetwork: rede, hasGuests: true };
    const page = await openPage(createApp(store.db), site, clock, novoLink);
    const stopUpkeep = startUpkeep(store, clock);
    console.log('Para encerrar, aperte Ctrl-C. Nada se perde.');
    await stopped;
    await Promise.race([page.stop().then(stopUpkeep), sleep(LONGEST_STOP_MS)]);
  });
}
