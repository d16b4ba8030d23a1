// The one write of every move, by hand: `updateMany` spends longer building it than Postgres does running it.
import { sqlState } from '../runtime/log.js';
import { addRounds } from './entrants.js';
import { type GameChange, playerIdsOf } from './game-records.js';
import { type NewResult, recordResults } from './results.js';
import { batched, type Db, type Transaction } from './store.js';

// A row that is locked counts as a conflict: waiting for it could deadlock two batches.
const SWAP = `
  WITH given AS (
    SELECT given.* FROM json_to_recordset($1::json) given(turn int, id text, version int, moves jsonb, "playerIds" text[],
      hints int, at timestamp, deadline timestamp, "dueAt" timestamp, "endedAt" timestamp, stop text, slot text, score int,
      "messageRef" text, "messageAt" timestamp),
    LATERAL (SELECT FROM "Game" WHERE id = given.id AND version = given.version - 1 FOR NO KEY UPDATE SKIP LOCKED) free)
  UPDATE "Game" game SET
    version = given.version, moves = given.moves, "playerIds" = given."playerIds", hints = given.hints,
    "touchedAt" = given.at, deadline = given.deadline, "dueAt" = given."dueAt", "endedAt" = given."endedAt",
    stop = given.stop, slot = given.slot, score = given.score, "messageRef" = given."messageRef", "messageAt" = given."messageAt"
  FROM given WHERE game.id = given.id AND game.id = ANY(ARRAY(SELECT id FROM given))
  RETURNING turn`;

/** Of two changes to one game, only one lands. */
async function swapAll(db: Db | Transaction, changes: readonly GameChange[]): Promise<boolean[]> {
  const rows = changes.map(({ game, at, dueAt }, turn) => {
    const { id, version, moves, hints, deadline, endedAt, stop, slot, score, message } = game;
    const derived = { playerIds: playerIdsOf(game), messageRef: message?.ref, messageAt: message?.at };
    return { turn, id, version, moves, hints, at, deadline, dueAt, endedAt, stop, slot, score, ...derived };
  });
  const landed = await db.$queryRawUnsafe<{ turn: number }[]>(SWAP, JSON.stringify(rows));
  return rows.map((row) => landed.some(({ turn }) => turn === row.turn));
}

const swap = batched(swapAll);

const DEADLOCK = '40P01';

interface Ending extends GameChange {
  readonly results: readonly NewResult[];
}

/** A crowd's last moves share one transaction. Losing a deadlock counts as a conflict, after which each tries again. */
const end = batched((db, endings: readonly Ending[]) =>
  db
    .$transaction(async (tx) => {
      const landed = await swapAll(tx, endings);
      const saved = endings.filter((_, turn) => landed[turn]);
      const games = saved.map(({ game }) => game);
      await recordResults(
        tx,
        saved.flatMap(({ results }) => results),
      );
      await addRounds(tx, games);
      // Only a channel's game has misses of its own.
      const crowds = games.filter(({ ownerId, starter }) => ownerId !== starter.id).map(({ id }) => id);
      if (crowds.length > 0) await tx.miss.deleteMany({ where: { gameId: { in: crowds } } });
      return landed;
    })
    .catch((error: unknown) => {
      if (sqlState(error as object) !== DEADLOCK) throw error;
      return endings.map(() => false);
    }),
);

/** Saves `game` over the version before it, with its results if it has ended. False if another write came first. */
export function saveGame(db: Db, change: GameChange, results: readonly NewResult[]): Promise<boolean> {
  return results.length === 0 ? swap(db, change) : end(db, { results, ...change });
}

interface Miss {
  readonly gameId: string;
  readonly userId: string;
  /** How many misses the member has with this one. */
  readonly turn: number;
  readonly guess: string;
}

/** False if the game is over, or if another of the member's guesses took this turn. */
export const saveMiss = batched(async (db, misses: readonly Miss[]) => {
  const saved = await db.$queryRaw<Miss[]>`
    INSERT INTO "Miss" ("gameId", "userId", turn, guess)
    SELECT given.* FROM json_to_recordset(${JSON.stringify(misses)}::json) given("gameId" text, "userId" text, turn int, guess text),
      LATERAL (SELECT FROM "Game" WHERE id = "gameId" AND "endedAt" IS NULL LIMIT 1) open
    ORDER BY 1, 2, 3 ON CONFLICT DO NOTHING RETURNING *`;
  const keyOf = ({ gameId, userId, turn, guess }: Miss): string => [gameId, userId, turn, guess].join();
  const landed = new Set(saved.map(keyOf));
  return misses.map((miss) => landed.delete(keyOf(miss)));
});
