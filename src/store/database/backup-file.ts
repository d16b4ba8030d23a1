// A backup's format, which docs/operations.md describes.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { errorCode, Failure } from '../../runtime/failure.js';
import { syncFolder } from './disk.js';
import { MIGRATIONS } from './migrations.js';

const FORMAT = 'verbete-backup';
const FORMAT_VERSION = 1;

export type Row = Readonly<Record<string, unknown>>;

interface Line {
  readonly format?: string;
  readonly version?: number;
  readonly migrations?: string[];
  readonly table?: string;
  readonly rows?: Row[];
  readonly total?: number;
}

/** A database at one moment: first its migrations, then each table's rows, a few hundred at a time, each as JSON. */
export type Snapshot = AsyncIterable<{ migrations: readonly string[] } | { table: string; rows: readonly string[] }>;

export const damagedFile = (): Failure =>
  new Failure('O arquivo está danificado ou não é uma cópia do Verbete, e nada foi alterado: tente outra cópia.');

async function* linesIn(path: string): AsyncGenerator<Line> {
  const text = createGunzip();
  const reading = pipeline(createReadStream(path), text);
  // Its error also reaches the loop below, and must not count as unhandled meanwhile.
  reading.catch(() => undefined);
  try {
    for await (const line of createInterface({ input: text })) yield { ...(JSON.parse(line) as Line) };
    await reading;
  } catch (error) {
    const unreadable = ['ENOENT', 'EACCES', 'EISDIR'].includes(errorCode(error) ?? '');
    throw unreadable
      ? new Failure(`Não consegui ler o arquivo ${path}: confira o caminho e as permissões.`)
      : damagedFile();
  } finally {
    text.destroy();
  }
}

function migrationsIn({ format, version, migrations }: Line): string[] {
  if (format !== FORMAT || !Array.isArray(migrations)) throw damagedFile();
  if (version === FORMAT_VERSION && migrations.every((name) => MIGRATIONS.includes(name))) return migrations;
  throw new Failure('Esta cópia foi feita por um Verbete mais novo: atualize o Verbete para restaurá-la.');
}

/** Gives the migrations, then the rows. It fails at the end if any rows are missing. */
export async function* readBackup(
  path: string,
): AsyncGenerator<{ migrations: string[] } | { table: string; rows: Row[] }> {
  let last: Line | undefined;
  let total = 0;
  for await (const line of linesIn(path)) {
    if (!last) yield { migrations: migrationsIn(line) };
    else if (line.table && Array.isArray(line.rows)) yield { table: line.table, rows: line.rows };
    total += line.rows?.length ?? 0;
    last = line;
  }
  if (last?.total !== total) throw damagedFile();
}

/** A summary that lets a person tell one backup from another. */
export interface Contents {
  readonly discordServers: number;
  readonly classes: readonly string[];
  readonly pupils: number;
  readonly words: number;
  readonly games: number;
  readonly lastPlayedAt: Date | undefined;
}

/** Reads all of it, so it also shows that the file is whole. */
export async function contentsOf(path: string, signal?: AbortSignal): Promise<Contents> {
  const sizes = new Map<string, number>();
  const classes: string[] = [];
  let [discordServers, lastPlayed] = [0, ''];
  for await (const part of readBackup(path)) {
    signal?.throwIfAborted();
    if (!('table' in part)) continue;
    sizes.set(part.table, (sizes.get(part.table) ?? 0) + part.rows.length);
    for (const { id, name, touchedAt } of part.rows) {
      if (part.table === 'Classroom') classes.push(String(name));
      if (part.table === 'Server' && DISCORD_SERVER.test(String(id))) discordServers++;
      if (typeof touchedAt === 'string' && touchedAt > lastPlayed) lastPlayed = touchedAt;
    }
  }
  const [pupils = 0, words = 0, games = 0] = ['Pupil', 'Entry', 'Game'].map((table) => sizes.get(table));
  const lastPlayedAt = lastPlayed ? new Date(`${lastPlayed}Z`) : undefined;
  return { discordServers, classes, pupils, words, games, lastPlayedAt };
}

/** Matches the id of a Discord server, or of a conversation in direct messages. */
export const DISCORD_SERVER = /^(dm:)?\d+$/;

async function* toLines(snapshot: Snapshot): AsyncGenerator<string> {
  let total = 0;
  for await (const part of snapshot) {
    if ('table' in part) {
      total += part.rows.length;
      yield `{"table":"${part.table}","rows":[${part.rows.join()}]}\n`;
    } else yield `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...part })}\n`;
  }
  yield `${JSON.stringify({ total })}\n`;
}

/** The file gets its name only once it is on disk and reads back. */
export async function writeBackup(path: string, snapshot: Snapshot, signal?: AbortSignal): Promise<void> {
  const unfinished = `${path}.tmp`;
  try {
    const file = createWriteStream(unfinished, { mode: 0o600, flush: true });
    await pipeline(toLines(snapshot), createGzip(), file, { signal });
    await contentsOf(unfinished, signal).catch(() => {
      throw new Failure(`A cópia gravada em ${path} saiu com defeito e foi descartada: confira o disco.`);
    });
    await rename(unfinished, path);
    syncFolder(dirname(path));
  } finally {
    await rm(unfinished, { force: true }).catch(() => undefined);
  }
}
