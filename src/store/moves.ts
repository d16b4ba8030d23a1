// The one write of every move, by hand: `updateMany` spends longer building it than Postgres does running it.
import type { Game } from '../play/game.js';
import { batched } from './batches.js';
import { playerIdsOf } from './game-rows.js';
import type { Timing } from './games.js';
import { recordResults, type NewResult } from './results.js';
import type { Db, Transaction } from './store.js';

// A row that is locked counts as a conflict: waiting for it could deadlock two batches.
const SWAP = `
  WITH given AS (
    SELECT given.* FROM json_to_recordset($1::json) given(turn int, id text, version int, moves jsonb, "playerIds" text[],
      hints int, at timestamp, deadline timestamp, "wakeAt" timestamp, "endedAt" timestamp, stop text, slot text,
      "messageRef" text, "messageAt" timestamp),
    LATERAL (SELECT FROM "Game" WHERE id = given.id AND version = given.version - 1 FOR NO KEY UPDATE SKIP LOCKED) free)
  UPDATE "Game" game SET
    version = given.version, moves = given.moves, "playerIds" = given."playerIds", hints = given.hints,
    "touchedAt" = given.at, deadline = given.deadline, "wakeAt" = given."wakeAt", "endedAt" = given."endedAt",
    stop = given.stop, slot = given.slot, "messageRef" = given."messageRef", "messageAt" = given."messageAt"
  FROM given WHERE game.id = given.id AND game.id = ANY(ARRAY(SELECT id FROM given))
  RETURNING turn`;

interface Change extends Timing {
  readonly game: Game;
}

/** Of two changes to one game, only one lands. */
async function swapAll(db: Db | Transaction, changes: readonly Change[]): Promise<boolean[]> {
  const rows = changes.map(({ game, at, wakeAt }, turn) => {
    const { id, version, moves, hints, deadline, endedAt, stop, slot, message } = game;
    const derived = { playerIds: playerIdsOf(game), messageRef: message?.ref, messageAt: message?.at };
    return { turn, id, version, moves, hints, at, deadline, wakeAt, endedAt, stop, slot, ...derived };
  });
  const landed = await db.$queryRawUnsafe<{ turn: number }[]>(SWAP, JSON.stringify(rows));
  return rows.map((row) => landed.some(({ turn }) => turn === row.turn));
}

const swap = batched(swapAll);

/** Saves `game` over the version before it, with its results if it has ended. False if another write came first. */
export function saveGame(db: Db, game: Game, timing: Timing, results: readonly NewResult[]): Promise<boolean> {
  if (results.length === 0) return swap(db, { game, ...timing });
  return db.$transaction(async (tx) => {
    const [saved = false] = await swapAll(tx, [{ game, ...timing }]);
    if (saved) await recordResults(tx, results);
    return saved;
  });
}
