import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { openStore } from '../../src/store/store.js';
import { migratedEmbeddedDatabase, scratchFolder } from '../support/database.js';
import { run, travel } from '../support/executable.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';

async function sql(database, text) {
  const { pool, close } = await openStore(database);
  return (await pool.query(text).finally(close)).rows;
}

describe('the embedded database’s folder @slow', () => {
  const s = useStage();
  let database;
  let backups;
  beforeEach(async () => {
    database = await migratedEmbeddedDatabase();
    backups = join(database.folder, 'backups');
  });

  /** Leaves one finished game, and the backup of 5 March. */
  async function playAndBackUp() {
    await travel(s.discord, '2041-03-05T15:00:00Z');
    const bot = await s.start({ database, fakeClock: true });
    await s.guild.onlyWords('uva');
    await s.guild.admin.type('/forca', { chute: 'uva' });
    await bot.stop('SIGTERM');
  }

  it('is refused when damaged, with one step that brings the data back', async () => {
    await playAndBackUp();
    const postgres = join(database.folder, 'postgres');
    const [{ game, result }] = await sql(
      database,
      `SELECT pg_relation_filepath('"Game"') AS game, pg_relation_filepath('"Result"') AS result`,
    );
    const copy = join(scratchFolder(), 'copia.gz');
    writeFileSync(copy, 'a good copy');

    const step = ['restore', join(backups, 'verbete-2041-03-05.backup.gz')];
    for (const [file, damage] of [
      [game, truncateSync],
      [result, truncateSync],
      [game, rmSync],
      ['PG_VERSION', rmSync],
      ['global/pg_control', truncateSync],
    ]) {
      const path = join(postgres, file);
      const whole = readFileSync(path);
      damage(path);
      for (const args of [['terminal'], ['backup', copy]]) {
        const { code, stderr } = await run(args, { database });
        expect(stderr, `${args[0]} without ${file}`)
          .to.include('danificado')
          .and.include(`verbete restore "${step[1]}"`);
        expect(code).to.equal(1);
      }
      writeFileSync(path, whole);
    }
    expect(readFileSync(copy, 'utf8')).to.equal('a good copy');

    truncateSync(join(postgres, game));
    expect((await run(step, { database })).stdout)
      .to.include('postgres-danificado-1')
      .and.include('restaurada');
    await s.start({ database, fakeClock: true });
    expect((await s.guild.admin.type('/stats')).text).to.include('1 partida,');
  });

  it('keeps its good backups when the damage comes while the bot runs', async () => {
    await playAndBackUp();
    for (const day of [1, 2, 3, 4, 5]) writeFileSync(join(backups, `verbete-2041-02-0${day}.backup.gz`), '');
    const before = readdirSync(backups);
    // Cutting the file short would go unseen while its pages are cached, so the rows are lost from within.
    await sql(
      database,
      `CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        SET LOCAL session_replication_role = replica;
        DELETE FROM "Game";
        RETURN NEW;
      END $$;
      CREATE TRIGGER lose AFTER INSERT ON "Entry" EXECUTE FUNCTION lose()`,
    );
    const bot = await s.start({ database, fakeClock: true });
    await s.guild.admin.type('/dicionario add', { palavra: 'xpqzw' });

    await travel(s.discord, '2041-03-06T15:00:00Z', bot);
    await until(() => bot.stderr.includes('danificado'));
    expect(bot.stderr).to.include('verbete restore');
    expect(readdirSync(backups)).to.have.members(before);
  });

  it('is created afresh after a kill in the middle of its creation', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'postgres'));
    for (const file of ['unfinished', 'PG_VERSION']) writeFileSync(join(folder, 'postgres', file), '');
    await sql({ folder }, `INSERT INTO "Server" (id) VALUES ('a')`);
    expect(await sql({ folder }, 'SELECT id FROM "Server"')).to.deep.equal([{ id: 'a' }]);
  });

  it('gives back the room that its write-ahead log took, while the bot runs', async () => {
    await sql(
      database,
      `CREATE FUNCTION flood() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_logical_emit_message(true, '', repeat('x', 1000000)) FROM generate_series(1, 10);
        RETURN NEW;
      END $$;
      CREATE TRIGGER flood BEFORE INSERT ON "Game" FOR EACH ROW EXECUTE FUNCTION flood()`,
    );
    const log = join(database.folder, 'postgres', 'pg_wal');
    const segments = () => readdirSync(log).filter((name) => /^[\dA-F]{24}$/.test(name));
    await s.start({ database });
    const [first] = segments();
    for (const member of s.guild.members(10)) await member.type('/forca');
    await until(() => !segments().includes(first) && segments().length <= 3);
  });
});
