import { type Ending, runTerminal } from '../src/frontends/terminal/session.js';
import { call } from '../src/screen/call.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { createApp } from './app.js';
import { withStore } from './process.js';
import type { Settings } from './settings.js';

const CALLS = { menu: call('ajuda', { acao: 'menu' }), summary: call('stats'), guess: call('palavra') };

/** Only the terminal offers this button: in Discord, a file can only come with a typed command. */
const BUTTONS = [
  [call('ajuda', { acao: 'editores' }), { label: 'Importar palavras', call: call('dicionario', { acao: 'importar' }) }],
] as const;

export function playInTerminal(settings: Settings, player = 'Visitante'): Promise<Ending> {
  return withStore(settings, async (store, clock, stopped) => {
    const stopUpkeep = startUpkeep(store, clock);
    return runTerminal(createApp(store.db), { player, clock, calls: CALLS, buttons: BUTTONS, stopped }).finally(
      stopUpkeep,
    );
  });
}
