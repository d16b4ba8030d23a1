import { connect } from '../../src/store/database/connection.js';
import { restore } from '../../src/store/database/backup.js';

/** For a test that only needs the data: `verbete restore` would cost it a whole start. */
export async function restoreInto(database, path) {
  const connection = await connect(database);
  await restore(connection, path).finally(connection.close);
}
