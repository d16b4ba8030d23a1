import { dayOf, periodStart } from '../src/base/calendar.js';
import { DEFAULT_TIME_ZONE } from '../src/servers/settings.js';
import { openStore } from '../src/store/store.js';
import { postgresDatabase, query } from '../test/support/database.js';
import type { Guild } from '../test/support/discord/people.js';
import { withBot } from './arena.js';
import { expectText, median, ms, report, timed } from './measure.js';

const BIG_SERVER = '500000000000000000';
const MEMBERS = 5000;
const FIRST_MEMBER = 1_000_000;
const WARM_UP = 500;
const MEASURED = 1000;

/** Finished games, all within this month so that all weigh on its ranking. Every tenth is the big server's. */
async function storeGames(url: string, games: number): Promise<void> {
  const today = dayOf(new Date(), DEFAULT_TIME_ZONE);
  const month = periodStart('mes', today);
  await query(
    url,
    `SET session_replication_role = replica;
    CREATE TEMP TABLE made AS
      SELECT 'g' || n AS id, 10 * (1 + abs(hashint4(n)) % 6) AS points, 'W' || abs(hashint4(n + 1)) % 1400 AS word,
        CASE WHEN n % 10 = 0 THEN '${BIG_SERVER}' ELSE 'other' || n % 2000 END AS server,
        (${FIRST_MEMBER} + CASE WHEN n % 10 = 0 THEN n / 10 % ${MEMBERS} ELSE ${MEMBERS} + n % 40000 END)::text AS member,
        date '${month}' + n % ${Number(today.slice(8))} AS day
      FROM generate_series(1, ${games}) n;
    INSERT INTO "Server" (id) SELECT DISTINCT server FROM made ON CONFLICT DO NOTHING;
    INSERT INTO "Member" SELECT DISTINCT server, member, 'Aluno ' || member FROM made ON CONFLICT DO NOTHING;
    INSERT INTO "Seen" SELECT server, member, word, 1 FROM made ON CONFLICT DO NOTHING;
    INSERT INTO "Game" (id, "serverId", "ownerId", "playerIds", starter, kind, variant, audience, format, secrets, options, seed, moves, visual,
        "startedAt", "touchedAt", "endedAt")
      SELECT id, server, member, ARRAY[member], jsonb_build_object('id', member, 'name', 'Aluno'), 'palavra', 'palavra', 'player', 'free',
        '[{"word": "CARRO", "category": "transportes", "clue": "Veículo de quatro rodas que leva poucas pessoas."}]',
        '{"letters": 5, "hard": false}', 0, '[{"guess": "AULAS"}, {"guess": "REAJO"}, {"guess": "ATIRE"}, {"guess": "CARRO"}]',
        'cores', day, day, day FROM made;
    INSERT INTO "Result" ("gameId", "userId", "serverId", game, day, won, tries, misses, points, capped, "rankedPoints", missed, "endedAt")
      SELECT id, member, server, 'palavra', day, true, 7 - points / 10, 6 - points / 10, points, true, points, '{}', day FROM made;
    INSERT INTO "Standing"
      SELECT server, member, game || ':' || period, sum(points)
      FROM made, unnest('{todos,palavra}'::text[]) game,
        unnest(ARRAY['mes:${month}', 'sempre:${periodStart('sempre', today)}', 'semana:' || date_trunc('week', day)::date]) period
      GROUP BY 1, 2, 3`,
  );
  await query(url, 'VACUUM ANALYZE');
  await query(url, 'CHECKPOINT');
}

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
  await (await openStore(database)).close();
  await storeGames(database.url, games);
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
