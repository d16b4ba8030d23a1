import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Edit } from '../../screen/reply.js';

/** How long after its last update has landed a burst is taken to be over. */
const QUIET_MS = 400;
const BOARDS_WATCHED = 500;

interface Watched {
  newest: Edit;
  version: number;
  inFlight: number;
  updates: number;
  disordered: boolean;
}

export type Watch = (update: Edit, send: () => Promise<void>) => Promise<void>;

/**
 * Updates that overlap can land in any order, so after such a burst a board's newest state is sent once more.
 * `later` runs the wait, so that shutting down can wait for it too.
 */
export function watchBoards(redraw: (edit: Edit) => Promise<void>, later: (work: Promise<void>) => void): Watch {
  const publicBoards = new LRUCache<string, Watched>({ max: BOARDS_WATCHED });
  // Apart, so that the many private moves do not push a public board out before a late update for it arrives.
  const privateBoards = new LRUCache<string, Watched>({ max: BOARDS_WATCHED });

  async function settle(board: Watched): Promise<void> {
    const { updates } = board;
    await sleep(QUIET_MS);
    if (board.updates !== updates) return;
    board.disordered = false;
    await redraw(board.newest);
  }

  return async (update, send) => {
    if (!update.message.board) return send();
    const { id, version, isPublic } = update.message.board;
    const boards = isPublic ? publicBoards : privateBoards;
    const board = boards.get(id) ?? { newest: update, version, inFlight: 0, updates: 0, disordered: false };
    boards.set(id, board);
    board.disordered ||= board.inFlight > 0 || version < board.version;
    if (version >= board.version) Object.assign(board, { newest: update, version });
    board.updates += 1;
    board.inFlight += 1;
    try {
      await send();
    } finally {
      board.inFlight -= 1;
      if (board.inFlight === 0 && board.disordered) later(settle(board));
    }
  };
}
