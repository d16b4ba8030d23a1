// `Baixar cópia` and `Restaurar cópia`. Both go through a file on disk, so that no size is too large.
import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Backups } from '../src/frontends/web/site.js';
import { Failure } from '../src/runtime/failure.js';
import { commandLine } from '../src/runtime/package.js';
import { contentsOf } from '../src/store/database/backup-file.js';
import { pathInBackups } from '../src/store/database/backup-folder.js';
import { backUp, hasDiscordServers, oneBackupAtATime, restore } from '../src/store/database/backup.js';
import { connect, type Connection } from '../src/store/database/connection.js';
import { liveSnapshot } from '../src/store/database/live-snapshot.js';
import { newId } from '../src/store/store.js';
import { describeContents, REPLACES_ALL, saveWhatIsReplaced } from './backup.js';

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
