// The one write of every move, by hand: `updateMany` spends longer building it than Postgres does running it.
import { addRound } from './entrants.js';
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

/** Saves `game` over the version before it, with its results if it has ended. False if another write came first. */
export function saveGame(db: Db, change: GameChange, results: readonly NewResult[]): Promise<boolean> {
  const { game } = change;
  if (results.length === 0) return swap(db, change);
  return db.$transaction(async (tx) => {
    const [saved = false] = await swapAll(tx, [change]);
    if (!saved) return false;
    await recordResults(tx, results);
    await addRound(tx, game);
    // Only a channel's game has misses of its own.
    if (game.ownerId !== game.starter.id) await tx.miss.deleteMany({ where: { gameId: game.id } });
    return true;
  });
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
