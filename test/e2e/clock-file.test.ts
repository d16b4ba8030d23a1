import { join } from 'node:path';
import { expect } from 'chai';
import { describeOnPostgres, postgresDatabase, scratchFolder } from '../support/database.js';
import { stopAll } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';

describeOnPostgres('the page on a Postgres server, with a data folder that does not exist yet @slow', () => {
  afterEach(stopAll);

  it('adds up its ten minutes of running across a restart', async () => {
    const [port, database, folder] = [await freePort(), await postgresDatabase(), join(scratchFolder(), 'dados')];
    const start = (offset) =>
      Site.launch(port, {
        database,
        fakeClock: true,
        env: { VERBETE_DATA_DIR: folder, CLOCK_OFFSET_MS: String(offset) },
      });
    let site = await start(0);
    const ana = await site.guest();
    const test = (await (await site.teacher()).call('desafio?jogo=forca&palavras=xpqwk')).screen.buttons[0].call.args;
    await site.process.setClock(2 * 86_400_000);
    await ana.call('desafio', test);
    await site.process.passTime(6 * 60_000);
    await site.process.stop('SIGTERM');

    site = await start(2 * 86_400_000 + 6 * 60_000);
    await ana.call('desafio', test);
    await site.process.passTime(5 * 60_000);
    expect((await ana.call('desafio', test)).text).to.include('Encerrado');
  });
});
