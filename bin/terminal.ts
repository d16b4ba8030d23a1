import { createApp } from '../commands/index.js';
import { call } from '../src/protocol/call.js';
import { openStore } from '../src/store/store.js';
import { runTerminal } from '../src/terminal/session.js';
import type { Settings } from './settings.js';
import { stopRequested } from './signals.js';

const CALLS = { menu: call('ajuda'), summary: call('stats'), guess: call('palavra') };

export async function playInTerminal({ database }: Settings, player = 'Visitante'): Promise<void> {
  const store = await openStore(database);
  try {
    await runTerminal(createApp(store.db), { player, calls: CALLS, stopped: stopRequested() });
  } finally {
    await store.close();
  }
}
