// Backing up and restoring: `verbete backup` and `verbete restore`, and the same from the page.
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { dayOf, showDay } from '../src/base/calendar.js';
import { openInput } from '../src/frontends/terminal/input.js';
import type { Backups } from '../src/frontends/web/site.js';
import { Failure } from '../src/runtime/failure.js';
import { commandLine } from '../src/runtime/package.js';
import { plain, present } from '../src/screen/text.js';
import { count, list } from '../src/screen/wording.js';
import { type Contents, contentsOf } from '../src/store/database/backup-file.js';
import { nextReplacedPath, oneBackupAtATime, pathInBackups } from '../src/store/database/backup-folder.js';
import { backUp, hasData, hasDiscordServers, liveSnapshot, restore } from '../src/store/database/backup.js';
import { connect } from '../src/store/database/connection.js';
import { Damage } from '../src/store/database/integrity.js';
import type { Connection, Location } from '../src/store/database/pool.js';
import { DEFAULT_TIME_ZONE } from '../src/store/servers.js';
import { newId, openStore } from '../src/store/store.js';
import { keepMemoryLow } from './process.js';
import type { Settings } from './settings.js';

const REPLACES_ALL = 'Ela toma o lugar de todos os dados de agora, que antes são guardados em outra cópia.';

function describeContents({ discordServers, classes, pupils, words, games, lastPlayedAt }: Contents): string {
  const parts = present(
    discordServers > 0 && `${count(discordServers, 'servidor', 'servidores')} do Discord`,
    classes.length > 0 && `${count(classes.length, 'turma')} (${plain(list(classes.toSorted(), 200))})`,
    pupils > 0 && count(pupils, 'aluno'),
    count(words, 'palavra própria', 'palavras próprias'),
    count(games, 'partida'),
  );
  const when = lastPlayedAt ? ` A última jogada é de ${showDay(dayOf(lastPlayedAt, DEFAULT_TIME_ZONE))}.` : '';
  return `Esta cópia tem ${plain(list(parts))}.${when}`;
}

/** Returns the sentence that says where it went. */
async function saveWhatIsReplaced(connection: Connection, dataFolder: string): Promise<string> {
  const path = nextReplacedPath(dataFolder);
  await backUp(connection, path);
  return `Os dados de antes ficaram em ${path}.`;
}

export async function backUpTo({ database }: Settings, file: string): Promise<void> {
  // A mistyped folder would otherwise yield an empty backup that looks like a good one.
  if ('folder' in database && !existsSync(join(database.folder, 'postgres'))) {
    throw new Failure(`Não há banco de dados em ${database.folder}: confira VERBETE_DATA_DIR ou DATABASE_URL.`);
  }
  keepMemoryLow();
  const connection = await connect(database);
  await backUp(connection, file).finally(connection.close);
  console.log(`Cópia gravada em ${resolve(file)}.`);
}

/** A damaged database cannot be backed up before a restore, so its folder is moved aside. */
async function connectEvenIfDamaged(database: Location): Promise<Connection> {
  try {
    return await ('folder' in database ? openStore(database) : connect(database));
  } catch (error) {
    if (!(error instanceof Damage && 'folder' in database)) throw error;
    const { setDamagedAside } = await import('../src/store/database/embedded.js');
    console.log(`O banco danificado ficou em ${setDamagedAside(database.folder)}.`);
    return connect(database);
  }
}

export async function restoreFrom({ database, dataFolder }: Settings, file: string): Promise<void> {
  keepMemoryLow();
  console.log(describeContents(await contentsOf(file)));
  const connection = await connectEvenIfDamaged(database);
  try {
    if (await hasData(connection)) {
      console.log(REPLACES_ALL);
      const input = openInput();
      const answer = await input.ask('Para restaurar, digite sim: ').finally(input.close);
      if (!/^s(im)?$/i.test(answer?.trim() ?? '')) throw new Failure('Nada foi alterado.');
      console.log(await saveWhatIsReplaced(connection, dataFolder));
    }
    await restore(connection, file);
  } finally {
    await connection.close();
  }
  console.log('Cópia restaurada.');
}

/** `Baixar cópia` and `Restaurar cópia`. Both go through a file on disk, so that no size is too large. */
export function pageBackups(store: Connection, dataFolder: string): Backups {
  const { location } = store;
  const pathFor = (id: string): string => pathInBackups(dataFolder, `troca-${id}.tmp`);
  let received: string | undefined;

  /** A server's pool drops a connection that is held for long. */
  const withConnection = <T>(work: (connection: Connection) => Promise<T>): Promise<T> =>
    oneBackupAtATime(async () => {
      if ('folder' in location) return work(store);
      const own = await connect(location);
      return work(own).finally(own.close);
    });

  async function discardReceived(): Promise<void> {
    const id = received;
    received = undefined;
    if (id !== undefined) await rm(pathFor(id), { force: true });
  }

  return {
    areOffered: async () => !(await hasDiscordServers(store)),
    async make() {
      const path = pathFor(newId());
      await withConnection((connection) =>
        backUp(connection, path, 'folder' in location ? { snapshot: liveSnapshot } : {}),
      );
      return createReadStream(path).on('close', () => void rm(path, { force: true }));
    },
    async receive(file) {
      await discardReceived();
      const id = (received = newId());
      try {
        await pipeline(file, createWriteStream(pathFor(id), { mode: 0o600 }));
        const contents = await contentsOf(pathFor(id));
        if (contents.discordServers === 0) return { id, lines: [describeContents(contents), REPLACES_ALL] };
        throw new Failure(
          `Esta cópia tem servidores do Discord: restaure-a no terminal, com “${commandLine('restore ARQUIVO')}”.`,
        );
      } catch (error) {
        await discardReceived();
        throw error;
      }
    },
    restore: (id) =>
      withConnection(async (connection) => {
        if (id !== received) throw new Failure('Esse arquivo não está mais à espera. Escolha-o de novo.');
        const whereTheOldWent = await saveWhatIsReplaced(connection, dataFolder);
        await restore(connection, pathFor(id));
        await discardReceived();
        return `Cópia restaurada. ${whereTheOldWent}`;
      }),
  };
}
