// `npm run bench [-- PART...]`. The method is in docs/performance.md.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { embeddedDatabase, POSTGRES_URL, postgresDatabase } from '../test/support/database.js';
import { withBot } from './arena.js';
import { measureBackup } from './backup.js';
import { measureBursts } from './bursts.js';
import { measureCrossword } from './crossword.js';
import { measureCrowds } from './crowds.js';
import { measureLesson } from './lesson.js';
import { ms, report } from './measure.js';
import { measureMemory } from './memory.js';
import { measureEmbeddedMoves, measureMoves } from './moves.js';
import { measurePeers } from './peers.js';
import { measureRush } from './rush.js';
import { measureScale } from './scale.js';
import { measureTeacher } from './teacher.js';
import { measureVocabulary } from './vocabulary.js';

const asked = process.argv.slice(2);
const wants = (part: string): boolean => asked.length === 0 || asked.includes(part);

if (!POSTGRES_URL) {
  if (spawnSync('pg_virtualenv', ['--help']).error)
    throw new Error('Set TEST_DATABASE_URL to a Postgres superuser’s URL.');
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync('bash', ['.ci/with-postgres', ...again], { stdio: 'inherit' }).status ?? 1);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? ''}\n\n| Measure | Figure | Target |\n|---|---|---|`,
);
if (wants('vocabulary')) measureVocabulary();
if (wants('crossword')) measureCrossword();
if (wants('moves') || wants('scale')) {
  const peers = await measurePeers();
  report('pong', `${ms(peers.pongMs)}; ${peers.pongsASecond.toFixed(0)} a second, 32 at a time`);
  if (wants('moves')) await measureMoves(peers);
  if (wants('scale')) await measureScale(peers.pongMs);
}
if (wants('embedded')) await measureEmbeddedMoves();
if (wants('rush')) {
  await withBot(await postgresDatabase(), (arena) => measureRush(arena, 'Postgres'));
  await withBot(await embeddedDatabase(), (arena) => measureRush(arena, 'embedded'));
}
if (wants('bursts')) for (const database of [postgresDatabase, embeddedDatabase]) await measureBursts(await database());
if (wants('crowds')) for (const database of [postgresDatabase, embeddedDatabase]) await measureCrowds(await database());
if (wants('lesson')) await measureLesson();
if (wants('teacher')) await measureTeacher();
if (wants('backup')) await measureBackup();
if (wants('memory')) await measureMemory();
process.exit();
