// `verbete backup` and `verbete restore`.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openInput } from '../src/frontends/terminal/input.js';
import { Failure } from '../src/runtime/failure.js';
import { contentsOf } from '../src/store/backup-file.js';
import { backUp } from '../src/store/backup.js';
import { connect, type Connection, type Location } from '../src/store/connection.js';
import { Damage } from '../src/store/integrity.js';
import { hasData, restore } from '../src/store/restore.js';
import { openStore } from '../src/store/store.js';
import { keepMemoryLow } from './memory.js';
import { describeContents, REPLACES_ALL, saveWhatIsReplaced } from './restoring.js';
import type { Settings } from './settings.js';

export async function backUpTo(database: Location, file: string): Promise<void> {
  // A mistyped folder would otherwise yield an empty backup that looks like a good one.
  if ('folder' in database && !existsSync(join(database.folder, 'postgres'))) {
    throw new Failure(`Não há banco de dados em ${database.folder}: confira VERBETE_DATA_DIR ou DATABASE_URL.`);
  }
  keepMemoryLow();
  const connection = await connect(database);
  await backUp(connection, file).finally(connection.close);
  console.log(`Cópia gravada em ${resolve(file)}.`);
}

/** A damaged folder cannot be backed up, so it is kept whole. */
async function connectEvenIfDamaged(database: Location): Promise<Connection> {
  try {
    return await ('folder' in database ? openStore(database) : connect(database));
  } catch (error) {
    if (!(error instanceof Damage && 'folder' in database)) throw error;
    const { setDamagedAside } = await import('../src/store/embedded.js');
    console.log(`O banco danificado ficou em ${setDamagedAside(database.folder)}.`);
    return connect(database);
  }
}

async function confirm(): Promise<void> {
  console.log(REPLACES_ALL);
  const input = openInput();
  const answer = await input.ask('Para restaurar, digite sim: ').finally(input.close);
  if (!/^s(im)?$/i.test(answer?.trim() ?? '')) throw new Failure('Nada foi alterado.');
}

export async function restoreFrom({ database, dataFolder }: Settings, file: string): Promise<void> {
  keepMemoryLow();
  console.log(describeContents(await contentsOf(file)));
  const connection = await connectEvenIfDamaged(database);
  try {
    if (await hasData(connection)) {
      await confirm();
      console.log(await saveWhatIsReplaced(connection, dataFolder));
    }
    await restore(connection, file);
  } finally {
    await connection.close();
  }
  console.log('Cópia restaurada.');
}
