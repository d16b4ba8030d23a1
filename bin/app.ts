// The one place where games, formats and commands are put together.
import { commandsFor } from '../commands/index.js';
import { assembleApp } from '../src/app/app.js';
import { FORMATS } from '../src/formats/index.js';
import { GAMES } from '../src/games/index.js';
import type { App } from '../src/screen/app.js';
import type { Db } from '../src/store/store.js';

export function createApp(db: Db, kinds = GAMES, webUrl?: string): App {
  return assembleApp({ db, kinds, formats: FORMATS, webUrl }, commandsFor(kinds));
}
