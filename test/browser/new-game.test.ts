import { createApp } from '../../bin/app.js';
import { startWeb } from '../../src/frontends/web/server.js';
import { GAMES } from '../../src/games/index.js';
import { openStore } from '../../src/store/store.js';
import { describeInBrowser } from '../support/browser.js';
import { readyDatabase, scratchFolder } from '../support/database.js';
import { eco } from '../support/eco.js';
import { freePort } from '../support/ports.js';

describeInBrowser('a game that the page has never heard of', (open) => {
  let store, web, port;
  before(async () => {
    [store, port] = [await openStore(await readyDatabase()), await freePort()];
    web = await startWeb(
      createApp(store.db, [...GAMES, eco]),
      { port, onNetwork: false, hasGuests: true, dataFolder: scratchFolder() },
      { now: () => new Date() },
    );
  });
  after(() => web.stop().then(store.close));

  it('gets a card, a form for its own option, and a field to play in', async () => {
    const tab = await open('phone', `http://localhost:${port}`);
    await tab.press('Opções de Eco');
    await tab.page.getByLabel('Dobro').check();
    await tab.press('Jogar');
    await tab.sees('em dobro');
    const word = [.../Eco: (.*)/.exec(await tab.text())[1]].reverse().join('');
    await tab.fill('O seu chute', word + word);
    await tab.press('Chutar');
    await tab.sees('Você acertou em 1 tentativa');
  });
});
