import { createApp } from '../commands/index.js';
import { call } from '../src/screen/call.js';
import { openStore } from '../src/store/store.js';
import { runTerminal, type Ending } from '../src/frontends/terminal/session.js';
import { keepMemoryLow } from './memory.js';
import type { Settings } from './settings.js';
import { stopRequested } from './signals.js';
import { backUpDaily } from './upkeep.js';

const CALLS = { menu: call('ajuda', { acao: 'menu' }), summary: call('stats'), guess: call('palavra') };

/** Discord has no button for this, since only a command can bring a file. */
const BUTTONS = [
  [call('ajuda'), { label: 'Importar palavras', call: call('dicionario', { acao: 'importar' }) }],
] as const;

export async function playInTerminal({ database }: Settings, player = 'Visitante'): Promise<Ending> {
  keepMemoryLow();
  const store = await openStore(database);
  try {
    const ending = await runTerminal(createApp(store.db), {
      player,
      calls: CALLS,
      buttons: BUTTONS,
      stopped: stopRequested(),
    });
    if ('folder' in database) await backUpDaily(store, database.folder);
    return ending;
  } finally {
    await store.close();
  }
}
