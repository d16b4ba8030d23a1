import { DEFAULT_PREFERENCES, type Preferences } from '../games/kind.js';
import type { Player } from '../games/rules.js';
import type { Request } from '../screen/request.js';
import { type GameRow, type StoredGame, toGame } from './game-records.js';
import { DEFAULT_TIME_ZONE, type PlaySettings } from './servers.js';
import { batched, type Db } from './store.js';

const LONGEST_HANDLING = '10 seconds';
/** A guess sent this soon after a countdown ran out was meant for that game. */
const LONGEST_TYPING = '8 seconds';

/** Everything that a move needs in order to be judged and drawn. */
export interface PlayerState {
  /** The most recently touched first. */
  readonly games: readonly StoredGame[];
  readonly timeZone: string;
  /** Null until the server has a row. */
  readonly settings: PlaySettings | null;
  readonly preferences: Preferences;
  /** Those of the slots asked about in which the player has a game. */
  readonly takenSlots: readonly (string | null)[];
  /** The server's entries that the guess spells, accents aside. A test may be concealing them. */
  readonly ownSpellings: readonly string[];
}

interface Row extends Pick<PlayerState, 'takenSlots' | 'ownSpellings'> {
  readonly games: (GameRow & { readonly ownMisses: string[] })[];
  readonly settings: PlaySettings | null;
  readonly preferences: Preferences | null;
}

/** One game by its id; or else those, of one kind or any, that were open for the player or channel when the request was sent. */
export interface Wanted {
  readonly id?: string;
  readonly kind?: string;
}

interface Question extends Wanted {
  /** Folded. */
  readonly guess: string;
  readonly slots: readonly string[];
}

// Unions rather than IN lists: planned before a table has statistics, a list reads the whole server's games.
const ownedBy = (owner: string): string => `
  SELECT * FROM "Game" WHERE "serverId" = asked.server AND "ownerId" = asked.${owner} AND kind = coalesce(asked.kind, kind)
    AND ("endedAt" IS NULL OR (
      "endedAt" BETWEEN asked.at - interval '${LONGEST_TYPING}' AND asked.at + interval '${LONGEST_HANDLING}'
      AND ("endedAt" > asked.at OR (stop = 'timedOut' AND options->>'seconds' IS NOT NULL))))`;

const stateSql = (games: string): string => `
  SELECT json_agg(json_build_object(
    'games', ARRAY(
      SELECT to_json(game) FROM (
        SELECT *, ARRAY(
          SELECT guess FROM "Miss" WHERE found."endedAt" IS NULL AND ("gameId", "userId") = (found.id, asked.player) ORDER BY "Miss".turn
        ) AS "ownMisses" FROM (${games}) found) game
      ORDER BY "touchedAt" DESC),
    'settings', (SELECT to_json(saved) FROM (
      SELECT id, "timeZone", "ownWordsOnly", "dictionaryVersion" FROM "Server" WHERE id = asked.server) saved),
    'preferences', (SELECT to_json(saved) FROM "Preference" saved WHERE "userId" = asked.player),
    'takenSlots', ARRAY(
      SELECT (SELECT slot FROM "Game" WHERE ("serverId", "ownerId", slot) = (asked.server, asked.player, one))
      FROM unnest(asked.slots) one),
    'ownSpellings', ARRAY(SELECT word FROM "Entry" WHERE "serverId" = asked.server AND key = asked.guess)
  ) ORDER BY turn)::text AS states
  FROM json_to_recordset($1::json)
    asked(turn int, server text, player text, channel text, id text, kind text, guess text, at timestamp, slots text[])`;

/** Written by hand so that it is one statement, with one parameter because Prisma's cost grows with each. */
function loader(games: string): (db: Db, asked: object) => Promise<Row> {
  const sql = stateSql(games);
  return batched(async (db, all) => {
    const numbered = JSON.stringify(all.map((asked, turn) => ({ turn, ...asked })));
    const [{ states }] = await db.$queryRawUnsafe<[{ states: string }]>(sql, numbered);
    return JSON.parse(states) as Row[];
  });
}

const loadById = loader('SELECT * FROM "Game" WHERE id = asked.id');
const loadOpen = loader(`${ownedBy('player')} UNION ALL ${ownedBy('channel')}`);

/** Of a race, each member sees their own misses and nobody else's. */
function withOwnMisses(game: StoredGame, guesses: readonly string[], by: Player): StoredGame {
  return guesses.length === 0 ? game : { ...game, moves: [...game.moves, ...guesses.map((guess) => ({ guess, by }))] };
}

export async function loadPlayerState(db: Db, request: Request, question: Question): Promise<PlayerState> {
  const { serverId, channelId: channel, user, at } = request;
  const asked = { server: serverId, player: user.id, channel, at, ...question };
  const { games, preferences, ...found } = await (question.id === undefined ? loadOpen : loadById)(db, asked);
  return {
    games: games
      .filter((game) => game.serverId === serverId)
      .map((row) => withOwnMisses(toGame(row), row.ownMisses, user)),
    timeZone: found.settings?.timeZone ?? DEFAULT_TIME_ZONE,
    preferences: preferences ?? DEFAULT_PREFERENCES,
    ...found,
  };
}
