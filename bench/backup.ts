import { latestBackup } from '../src/store/database/backup-folder.js';
import { embeddedDatabase } from '../test/support/database.js';
import { guessWrongly, MISSES, withBot } from './arena.js';
import { ms, report, timed } from './measure.js';
import { storeGames } from './stored-games.js';

const GAMES = 320_000;

/** A bot with no backup for the day takes one as it starts. */
export async function measureBackup(): Promise<void> {
  const database = await embeddedDatabase();
  await storeGames(database, GAMES);
  const launchedAt = performance.now();
  await withBot(database, async ({ guild }) => {
    report('start with 320,000 games (embedded)', ms(performance.now() - launchedAt));
    const waits: number[] = [];
    const took = await timed(async () => {
      while (latestBackup(database.folder) === undefined) {
        const member = guild.member();
        waits.push(await timed(() => member.type('/palavra')));
        for (const chute of [...MISSES, 'jogou']) waits.push(await timed(() => guessWrongly(member, chute)));
      }
    });
    const slowest = Math.max(...waits);
    report(
      'backup of 320,000 games',
      `${ms(took)}; slowest of ${waits.length} moves meanwhile ${ms(slowest)}`,
      slowest < 1000,
    );
  });
}
