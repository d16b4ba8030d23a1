import { type Ending, runTerminal } from '../src/frontends/terminal/session.js';
import { createHostClock } from '../src/runtime/host-clock.js';
import { call } from '../src/screen/call.js';
import { openStore } from '../src/store/store.js';
import { createApp } from './app.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { keepMemoryLow, stopRequested } from './process.js';
import type { Settings } from './settings.js';

const CALLS = { menu: call('ajuda', { acao: 'menu' }), summary: call('stats'), guess: call('palavra') };

/** Only the terminal offers this button: in Discord, a file can only come with a typed command. */
const BUTTONS = [
  [call('ajuda'), { label: 'Importar palavras', call: call('dicionario', { acao: 'importar' }) }],
] as const;

export async function playInTerminal({ database, dataFolder }: Settings, player = 'Visitante'): Promise<Ending> {
  keepMemoryLow();
  const store = await openStore(database);
  const clock = createHostClock(dataFolder);
  const stopUpkeep = startUpkeep(store, clock);
  try {
    const settings = { player, clock, calls: CALLS, buttons: BUTTONS, stopped: stopRequested() };
    return await runTerminal(createApp(store.db), settings);
  } finally {
    await stopUpkeep();
    await store.close();
  }
}
