// Writes an empty embedded database to the file given, for a first start to unpack.
import { writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';

const [, , file = ''] = process.argv;
const database = await PGlite.create();
const dump = await database.dumpDataDir('gzip');
await database.close();
await writeFile(file, dump.stream());
