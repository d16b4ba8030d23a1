import { type Ending, runTerminal } from '../src/frontends/terminal/session.js';
import { call } from '../src/screen/call.js';
import { startUpkeep } from '../src/store/database/maintenance.js';
import { createApp } from './app.js';
import { connectBot } from './connect-bot.js';
import { withStore } from './process.js';
import type { Settings } from './settings.js';

const CALLS = { menu: call('ajuda', { acao: 'menu' }), summary: call('stats'), guess: call('palavra') };

/** Only the terminal offers this button: in Discord, a file can only come with a typed command. */
const BUTTONS = [
  [call('ajuda', { acao: 'editores' }), { label: 'Importar palavras', call: call('dicionario', { acao: 'importar' }) }],
] as const;

/** What the player left the terminal for, and the token of the bot that they connected, if they did. */
export function playInTerminal(settings: Settings, player = 'Visitante'): Promise<{ ending: Ending; token?: string }> {
  return withStore(settings, async (store, clock, stopped) => {
    let token: string | undefined;
    const stopUpkeep = startUpkeep(store, clock);
    const ending = await runTerminal(createApp(store.db), {
      player,
      clock,
      calls: CALLS,
      buttons: BUTTONS,
      stopped,
      connectBot: async (input) => (token = await connectBot(settings, input)) !== undefined,
    }).finally(stopUpkeep);
    return { ending, token };
  });
}
