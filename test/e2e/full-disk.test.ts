import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { scratchFolder } from '../support/database.js';
import { run } from '../support/executable.js';
import { healthAt } from '../support/network.js';
import { freePort } from '../support/ports.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

const DISK_BYTES = 160 * 2 ** 20;

describe('a full disk @slow', () => {
  const s = useStage();
  let disk;
  let database;

  // Skipped where a file system cannot be mounted, which takes Linux and root.
  beforeEach(function () {
    disk = scratchFolder();
    database = { folder: join(disk, 'verbete') };
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', disk]).status !== 0) this.skip();
  });
  afterEach(() => spawnSync('umount', ['--lazy', disk]));

  const fill = () => expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(DISK_BYTES + 1))).to.throw('ENOSPC');
  const makeRoom = () => rmSync(join(disk, 'filler'));

  async function expectRefusalToStart() {
    const { code, stderr } = await run([], { discord: s.discord, database });
    expect(code).to.equal(1);
    expect(stderr).to.include('está cheio').and.not.include('restore');
  }

  it('is warned of, pauses the games, and is recovered from with no restart', async () => {
    const port = await freePort();
    const bot = await s.start({ database, env: { HEALTH_PORT: String(port) } });
    await until(() => bot.stderr.includes('quase cheio'));
    await s.guild.onlyWords('uva');
    const ana = s.guild.member();
    const board = await ana.type('/forca');

    fill();
    for (const letter of 'UV') expect((await ana.press(board, letter)).text).to.include('Tente de novo');
    await until(() => /está cheio.*Um comando falhou/.test(bot.stderr));
    expect(await healthAt(port)).to.include({ status: 503, database: false });

    makeRoom();
    expect(await healthAt(port)).to.include({ database: true });
    expect((await ana.guess(board, 'uva')).text).to.include('Palavra encontrada!');
  });

  it('lets the bot stop, is named at the next start, and loses nothing', async () => {
    fill();
    await expectRefusalToStart();
    makeRoom();

    const bot = await s.start({ database });
    await s.guild.admin.type('/dicionario add', { palavra: 'xpqzw', dica: 'Só nossa.' });
    fill();
    expect(await bot.stop('SIGTERM')).to.equal(0);
    await expectRefusalToStart();

    makeRoom();
    await s.start({ database });
    expect((await s.guild.admin.type('/dicionario listar')).text).to.include('Só nossa.');
  });

  it('costs a log that is kept on it only the lines that did not fit', () => {
    const file = openSync(join(disk, 'log'), 'a');
    fill();
    const program = `
      import { rmSync } from 'node:fs';
      import { setImmediate } from 'node:timers/promises';
      import { log } from './dist/src/runtime/log.js';
      log.error('sem espaço');
      await setImmediate();
      rmSync(process.argv[1]);
      log.error('com espaço');`;
    const args = ['--input-type=module', '--eval', program, join(disk, 'filler')];
    const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', file] });
    closeSync(file);
    expect(status).to.equal(0);
    expect(JSON.parse(readFileSync(join(disk, 'log'), 'utf8')).msg).to.equal('com espaço');
  });

  it('ends the process by name, rather than hang it, when it fills in the middle of a statement', async () => {
    const { pool, close } = await openStore(database);
    await pool.query(`
      CREATE FUNCTION flood() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_logical_emit_message(false, '', repeat('x', 1000000)) FROM generate_series(1, 200);
        RETURN NEW;
      END $$;
      CREATE TRIGGER flood BEFORE INSERT ON "Game" FOR EACH ROW EXECUTE FUNCTION flood()`);
    await close();
    const bot = await s.start({ database });
    await s.guild.admin.type('/dicionario add', { palavra: 'xpqzw', dica: 'Só nossa.' });
    s.guild.admin.type('/forca').catch(() => undefined);
    expect(await bot.exited).to.equal(1);
    expect(bot.stderr).to.match(/está cheio.*embutido parou/);

    spawnSync('mount', ['-o', 'remount,size=400m', disk]);
    await s.start({ database });
    expect((await s.guild.admin.type('/dicionario listar')).text).to.include('Só nossa.');
  });
});
