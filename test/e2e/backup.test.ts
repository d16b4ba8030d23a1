import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { embeddedDatabase, scratchFolder } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { run, travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

// Made by the first release. It is never regenerated: every later one must restore it and play on.
const FIXTURE = fileURLToPath(new URL('../fixtures/format-1.backup.gz', import.meta.url));
const BUTTONS = JSON.parse(readFileSync(new URL('../fixtures/format-1.buttons.json', import.meta.url), 'utf8'));

describe('backup and restore', () => {
  const s = useStage();

  it('restores a backup of the first format, and plays on with the buttons posted back then', async () => {
    expect(await run(['restore', FIXTURE], { database: s.database })).to.include({ code: 0 });
    await travel(s.discord, '2026-12-25T16:00:00Z');
    const guild = new Guild(s.discord, '1000000000000000000');
    const ana = guild.member('Ana', '2000000000000000000');
    await s.start({ fakeClock: true });

    expect((await ana.type('/stats')).text)
      .to.include('2 partidas, 100% de vitórias, 110 pontos')
      .and.include('do dia: 1 dia');
    expect((await ana.type('/ranking')).text).to.include('Ana: 110 pontos');
    expect((await guild.admin.type('/dicionario listar')).text).to.include('FOGÃO (cozinha, fácil): Onde se cozinha.');
    expect((await ana.type('/palavra', { modo: 'livre', chute: 'fogao' })).text)
      .to.include('🟧⚫⚫🟧⚫ FALAR')
      .and.include('em 2 tentativas');

    const message = await ana.type('/ajuda');
    for (const [id, shown] of Object.entries(BUTTONS))
      expect((await ana.pressId(message, id)).text, id).to.include(shown);
  });

  it('moves everything from the embedded database to another, unchanged', async () => {
    const [first, second] = ['first', 'second'].map((name) => join(scratchFolder(), name));
    const embedded = await embeddedDatabase();
    await run(['restore', FIXTURE], { database: embedded });
    expect((await run(['backup', first], { database: embedded })).stdout).to.include(first);
    await run(['restore', first], { database: s.database });
    await run(['backup', second], { database: s.database });
    expect(gunzipSync(readFileSync(second)).toString())
      .to.equal(gunzipSync(readFileSync(first)).toString())
      .and.include('FOGÃO');
  });

  it('is written each day by a bot on the embedded database, which keeps seven', async () => {
    const database = await embeddedDatabase();
    const folder = join(database.folder, 'backups');
    mkdirSync(folder);
    for (const name of ['minha.gz', ...[1, 2, 3, 4, 5, 6, 7].map((day) => `verbete-2041-02-0${day}.backup.gz`)])
      writeFileSync(join(folder, name), '');
    await travel(s.discord, '2041-03-04T15:00:00Z');
    const bot = await s.start({ database, fakeClock: true });
    await s.guild.admin.type('/dicionario add', { palavra: 'xpqzw' });
    await travel(s.discord, '2041-03-05T15:00:00Z', bot);
    await until(() => readdirSync(folder).includes('verbete-2041-03-05.backup.gz'));
    await bot.stop('SIGTERM');

    const days = ['02-03', '02-04', '02-05', '02-06', '02-07', '03-04', '03-05'];
    expect(readdirSync(folder)).to.have.members(['minha.gz', ...days.map((day) => `verbete-2041-${day}.backup.gz`)]);
    expect(gunzipSync(readFileSync(join(folder, 'verbete-2041-03-05.backup.gz'))).toString()).to.include('XPQZW');
  });
});
