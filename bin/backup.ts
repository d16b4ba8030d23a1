import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../src/runtime/failure.js';
import { backUp, restore } from '../src/store/backup.js';
import { connect, type Connection, type Location } from '../src/store/connection.js';
import { count } from '../src/screen/wording.js';
import { keepMemoryLow } from './memory.js';

async function withConnection<T>(database: Location, work: (connection: Connection) => Promise<T>): Promise<T> {
  keepMemoryLow();
  const connection = await connect(database);
  return work(connection).finally(connection.close);
}

export async function backUpTo(database: Location, file: string): Promise<void> {
  // A mistyped folder would otherwise yield an empty backup that looks like a good one.
  if ('folder' in database && !existsSync(join(database.folder, 'postgres'))) {
    throw new Failure(`Não há banco de dados em ${database.folder}: confira VERBETE_DATA_DIR ou DATABASE_URL.`);
  }
  await withConnection(database, (connection) => backUp(connection, file));
  console.log(`Cópia gravada em ${resolve(file)}.`);
}

export async function restoreFrom(database: Location, file: string): Promise<void> {
  const rows = await withConnection(database, (connection) => restore(connection, file));
  console.log(`Cópia restaurada: ${count(rows, 'registro')}.`);
}
