import { dayOf, periodStart } from '../src/base/calendar.js';
import { connect } from '../src/store/database/connection.js';
import type { Location } from '../src/store/database/pool.js';
import { DEFAULT_TIME_ZONE } from '../src/store/servers.js';
import { openStore } from '../src/store/store.js';

export const BIG_SERVER = '500000000000000000';
const MEMBERS = 5000;
export const FIRST_MEMBER = 1_000_000;

/** Finished games, all within this month so that all weigh on its ranking. Every tenth is the big server's. */
export async function storeGames(database: Location, games: number): Promise<void> {
  const today = dayOf(new Date(), DEFAULT_TIME_ZONE);
  const month = periodStart('mes', today);
  await (await openStore(database)).close();
  const { pool, close } = await connect(database);
  await pool.query(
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
  await pool.query('VACUUM ANALYZE');
  await pool.query('CHECKPOINT');
  await close();
}
