// `verbete backup` and `verbete restore`, and the parts of restoring that the page shares.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { dayOf, showDay } from '../src/base/calendar.js';
import { openInput } from '../src/frontends/terminal/input.js';
import { Failure } from '../src/runtime/failure.js';
import { plain, present } from '../src/screen/text.js';
import { count, list } from '../src/screen/wording.js';
import { type Contents, contentsOf } from '../src/store/database/backup-file.js';
import { nextReplacedPath } from '../src/store/database/backup-folder.js';
import { backUp, hasData, restore } from '../src/store/database/backup.js';
import { connect, type Connection, type Location } from '../src/store/database/connection.js';
import { Damage } from '../src/store/database/integrity.js';
import { DEFAULT_TIME_ZONE } from '../src/store/servers.js';
import { openStore } from '../src/store/store.js';
import { keepMemoryLow } from './process.js';
import type { Settings } from './settings.js';

export const REPLACES_ALL = 'Ela toma o lugar de todos os dados de agora, que antes são guardados em outra cópia.';

export function describeContents({ discordServers, classes, pupils, words, games, lastPlayedAt }: Contents): string {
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
export async function saveWhatIsReplaced(connection: Connection, dataFolder: string): Promise<string> {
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
