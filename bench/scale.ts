import { postgresDatabase, query } from '../test/support/database.js';
import type { Guild } from '../test/support/discord/people.js';
import { withBot } from './arena.js';
import { expectText, median, ms, report, timed } from './measure.js';
import { BIG_SERVER, FIRST_MEMBER, storeGames } from './stored-games.js';

const WARM_UP = 500;
const MEASURED = 1000;

const STEPS: readonly [name: string, command: string, options: Record<string, string>, expected: string][] = [
  ['a new game', '/palavra', {}, 'Descubra a palavra'],
  ['a guess', '/palavra', { chute: 'aulas' }, 'Restam 5'],
  ['/stats', '/stats', {}, 'lugar no ranking'],
  ['/ranking', '/ranking', {}, 'Você está em'],
];

/** The two databases take turns, so that a change in the machine's speed falls on both alike. */
async function timeSteps(guilds: readonly Guild[]): Promise<number[][]> {
  const medians: number[][] = [];
  for (const [, command, options, expected] of STEPS) {
    const times = guilds.map((): number[] => []);
    for (let member = FIRST_MEMBER; member < FIRST_MEMBER + WARM_UP + MEASURED; member++) {
      for (const [index, guild] of guilds.entries()) {
        const time = await timed(async () => {
          expectText(await guild.member('Aluno', String(member)).type(command, options), expected);
        });
        times[index]?.push(time);
      }
    }
    medians.push(times.map((all) => median(all.slice(WARM_UP))));
  }
  return medians;
}

async function databaseWith(games: number): Promise<{ url: string }> {
  const database = await postgresDatabase();
  await storeGames(database, games);
  return database;
}

export async function measureScale(pongMs: number): Promise<void> {
  const [small, large] = [await databaseWith(100_000), await databaseWith(1_000_000)];
  const medians = await withBot(
    small,
    (first) => withBot(large, (second) => timeSteps([first.guild, second.guild]), BIG_SERVER),
    BIG_SERVER,
  );

  for (const [index, [name]] of STEPS.entries()) {
    const [before = NaN, after = NaN] = medians[index] ?? [];
    const figure = `${ms(before)} to ${ms(after)}: ${(after / before).toFixed(2)} times; ${(after / pongMs).toFixed(0)} times pong`;
    report(
      `${name}, from 100,000 to 1,000,000 games`,
      figure,
      after <= 1.5 * before && Math.max(before, after) <= 50 * pongMs,
    );
  }
  const [size] = (await query(large.url, 'SELECT pg_database_size(current_database()) AS bytes')) as {
    bytes: string;
  }[];
  report('database with 1,000,000 games', `${(Number(size?.bytes) / 2 ** 20).toFixed(0)} MB`);
}
