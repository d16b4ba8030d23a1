import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Location } from '../src/store/database/pool.js';
import { postgresDatabase, scratchFolder } from '../test/support/database.js';
import { until } from '../test/support/until.js';
import { manyWords } from '../test/support/words.js';
import { cell, document, exhaustingFile, ods, table, workbook } from '../test/support/workbook.js';
import { type Arena, guessWrongly, MISSES, withBot } from './arena.js';
import { expectText, inParallel, median, report } from './measure.js';

const MOVES = 100_000;
const MOVES_A_SAMPLE = 10_000;
const LOSING_GAME = [...MISSES, 'bebeu'];
const MOST_MB = { Postgres: 200, embedded: 450 };
const HOST_MB = 512;

/** Linux's own figures: `VmRSS` is the resident size now, and `VmHWM` the highest that it has been. */
function megabytes({ bot }: Arena, figure: 'VmRSS' | 'VmHWM', pid = String(bot.child.pid)): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

function folderMegabytes(folder: string): number {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const sizes = files.map((file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0);
  return Math.round(sizes.reduce((sum, size) => sum + size) / 2 ** 20);
}

async function playFromFirstStart(name: keyof typeof MOST_MB, database: Location): Promise<void> {
  await withBot(database, async (arena) => {
    report(`${name}: peak memory of the first start`, `${megabytes(arena, 'VmHWM')} MB`);
    const samples: number[] = [];
    for (let moves = 0; moves < MOVES; moves += MOVES_A_SAMPLE) {
      await inParallel(arena.guild.members(Math.ceil(MOVES_A_SAMPLE / LOSING_GAME.length)), 32, async (member) => {
        for (const chute of LOSING_GAME) await guessWrongly(member, chute);
      });
      samples.push(megabytes(arena, 'VmRSS'));
      arena.discord.forget();
    }
    const peak = megabytes(arena, 'VmHWM');
    const growth = median(samples.slice(-3)) / median(samples.slice(2, 5));
    report(`${name}: peak memory through 100,000 moves`, `${peak} MB`, peak < MOST_MB[name]);
    report(`${name}: resident memory every 10,000 moves`, `${samples.join(', ')} MB`, growth < 1.1);
    if ('folder' in database) {
      const [all, log] = ['postgres', 'postgres/pg_wal'].map((path) => folderMegabytes(join(database.folder, path)));
      report(`${name}: folder meanwhile`, `${String(all)} MB, ${String(log)} of them write-ahead log`);
    }
  });
}

async function restartAndBackUp(folder: string): Promise<void> {
  const backups = join(folder, 'backups');
  rmSync(backups, { recursive: true });
  await withBot({ folder }, async (arena) => {
    await until(() => existsSync(backups) && readdirSync(backups).some((file) => file.endsWith('.gz')));
    const peak = megabytes(arena, 'VmHWM');
    report('embedded: peak memory of a restart and a backup', `${peak} MB`, peak < MOST_MB.embedded);
  });
}

function readerMegabytes(arena: Arena): number {
  const pid = String(arena.bot.child.pid);
  try {
    return megabytes(arena, 'VmHWM', readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim()) || 0;
  } catch {
    // There is no reader at this moment.
    return 0;
  }
}

async function importOnSmallHost(name: string, bytes: Uint8Array, expected: string): Promise<void> {
  await withBot({ folder: scratchFolder() }, async (arena) => {
    let [reader, together] = [0, 0];
    const sampling = setInterval(() => {
      const now = readerMegabytes(arena);
      [reader, together] = [Math.max(reader, now), Math.max(together, now + megabytes(arena, 'VmRSS'))];
    }, 5);
    const reply = await arena.guild.admin.type('/dicionario importar', { arquivo: { bytes } });
    clearInterval(sampling);
    expectText(reply, expected);
    const bot = megabytes(arena, 'VmHWM');
    const peak = Math.max(together, bot);
    report(`embedded: peak memory, ${name}`, `${peak} MB (bot ${bot}, reader ${reader})`, peak < HOST_MB);
  });
}

async function importEachFormat(): Promise<void> {
  const clue = 'É uma dica de tamanho comum, com “aspas” e acentuação, para a palavra';
  const entries = manyWords(20_000).map((word, index) => [word, `Tema ${index % 50}`, 'médio', `${clue} ${index}.`]);
  const rows = [['palavra', 'categoria', 'nível', 'dica'], ...entries];
  const files = {
    csv: Buffer.from(rows.map((row) => row.join(';')).join('\r\n')),
    xlsx: workbook({ Lista: rows }),
    ods: ods(rows),
    docx: document(table(...rows.map((row) => row.map((text) => cell(text))))),
  };
  for (const [format, bytes] of Object.entries(files))
    await importOnSmallHost(`importing 20,000 entries as .${format}`, bytes, '20.000 palavras adicionadas');
  await importOnSmallHost('refusing a file that would take gigabytes', exhaustingFile(), 'MB de memória');
}

export async function measureMemory(): Promise<void> {
  const folder = scratchFolder();
  // Side by side, since neither's memory depends on the other's.
  await Promise.all([
    playFromFirstStart('Postgres', await postgresDatabase()),
    playFromFirstStart('embedded', { folder }).then(() => restartAndBackUp(folder)),
  ]);
  await importEachFormat();
}
