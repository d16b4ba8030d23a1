import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { embeddedDatabase, migratedEmbeddedDatabase, scratchFolder } from '../support/database.js';
import { Guild } from '../support/discord/people.js';
import { run, stopAll, travel } from '../support/executable.js';
import { freePort } from '../support/ports.js';
import { Site } from '../support/site.js';
import { useStage } from '../support/stage.js';
import { until } from '../support/until.js';
import { manyWords } from '../support/words.js';

// Made by the first release. It is never regenerated: every later one must restore it and play on.
const FIXTURE = fileURLToPath(new URL('../fixtures/format-1.backup.gz', import.meta.url));
const SCHOOL = fileURLToPath(new URL('../fixtures/format-2.school.backup.gz', import.meta.url));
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

  it('moves everything from the embedded database to another, unchanged @slow', async () => {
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

  it('says what a file holds, asks before replacing any data, and saves that first @slow', async () => {
    const launch = { database: s.database };
    expect((await run(['restore', SCHOOL], launch)).stdout).to.equal(
      'Esta cópia tem 2 turmas (6º A e 7º B), 4 alunos, 8 palavras próprias e 14 partidas. A última jogada é de 28/12/2026.\nCópia restaurada.\n',
    );
    for (const answer of [[], ['não']])
      expect(await run(['restore', FIXTURE], launch, answer)).to.include({ code: 1, stderr: 'Nada foi alterado.\n' });

    const { stdout } = await run(['restore', FIXTURE], launch, ['Sim']);
    const [, saved] = /ficaram em (.*)\.\nCópia restaurada/.exec(stdout);
    expect((await run(['restore', saved], launch)).stdout).to.include('2 turmas (6º A e 7º B), 4 alunos');
  });
});

describe('the daily backup @slow', () => {
  const DAY_MS = 86_400_000;
  let database, folder, site;
  const files = () => readdirSync(folder);
  const textOf = (name) => (files().includes(name) ? gunzipSync(readFileSync(join(folder, name))).toString() : '');
  const offsetTo = (day) => new Date(`${day}T15:00:00Z`) - Date.now();
  const OLD = [1, 2, 3, 4, 5, 6, 7].map((day) => `verbete-2041-02-0${day}.backup.gz`);
  const TODAY = 'verbete-2041-03-04.backup.gz';

  beforeEach(async () => {
    database = await migratedEmbeddedDatabase();
    folder = join(database.folder, 'backups');
    mkdirSync(folder);
    for (const name of ['minha.gz', ...OLD]) writeFileSync(join(folder, name), '');
    const env = { CLOCK_OFFSET_MS: String(offsetTo('2041-03-04')) };
    site = await Site.launch(await freePort(), { database, env, fakeClock: true });
  });
  afterEach(stopAll);

  /** Time passes in steps, as the upkeep must first see that nothing is being written. */
  const idleUntil = (isDone) => until(async () => (await site.process.passTime(1000), isDone()));

  it('is one private file a day, replaced when idle and on leaving, of which seven are kept', async () => {
    await site.process.passTime(11 * 60_000);
    const { teacher } = await site.newClass('6º A', 'xpqzw');
    await idleUntil(() => textOf(TODAY).includes('XPQZW'));
    await teacher.call('dicionario?acao=add&palavra=kkwwy');
    await idleUntil(() => textOf(TODAY).includes('KKWWY'));
    await teacher.call('dicionario?acao=add&palavra=zzqqx');
    await site.process.stop('SIGTERM');

    expect(textOf(TODAY)).to.include('ZZQQX');
    expect(statSync(join(folder, TODAY)).mode & 0o077).to.equal(0);
    expect(files()).to.have.members(['minha.gz', ...OLD.slice(1), TODAY]);
  });

  it('is taken on a new day however busy', async () => {
    const { teacher } = await site.newClass('6º A');
    await site.process.passTime(DAY_MS);
    const words = manyWords(500).values();
    await until(async () => {
      await teacher.call('dicionario?acao=add', { palavra: words.next().value });
      await sleep(200);
      return textOf('verbete-2041-03-05.backup.gz').includes('6º A');
    });
  });

  it('takes the place of no other file while the clock is in doubt', async () => {
    const { teacher } = await site.newClass('6º A');
    await idleUntil(() => textOf(TODAY));
    await site.process.setClock(offsetTo('2041-02-03'));
    await teacher.call('dicionario?acao=add&palavra=kkwwy');
    await site.process.stop('SIGTERM');
    expect(files()).to.have.members(['minha.gz', ...OLD, TODAY]);
    expect(readFileSync(join(folder, OLD[2]))).to.have.length(0);
  });

  it('is not lost to a database that starts again from nothing', async () => {
    await site.newClass('6º A');
    await site.process.stop('SIGTERM');
    rmSync(join(database.folder, 'postgres'), { recursive: true });
    await run(['terminal'], { database }, ['/forca']);
    expect(textOf('anterior-1.backup.gz')).to.include('6º A');
  });
});
