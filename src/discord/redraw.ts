import { setTimeout as sleep } from 'node:timers/promises';
import type { Edit } from '../protocol/reply.js';

/** How long a board is watched after its last update has landed. */
const QUIET_MS = 400;

interface Burst {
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
  const bursts = new Map<string, Burst>();

  async function settle(id: string, burst: Burst): Promise<void> {
    const { updates } = burst;
    await sleep(QUIET_MS);
    if (burst.updates !== updates) return;
    bursts.delete(id);
    if (burst.disordered) await redraw(burst.newest);
  }

  return async (update, send) => {
    const { board } = update.message;
    if (!board) return send();
    const burst = bursts.get(board.id) ?? {
      newest: update,
      version: board.version,
      inFlight: 0,
      updates: 0,
      disordered: false,
    };
    bursts.set(board.id, burst);
    burst.disordered ||= burst.inFlight > 0 || board.version < burst.version;
    if (board.version >= burst.version) Object.assign(burst, { newest: update, version: board.version });
    burst.updates += 1;
    burst.inFlight += 1;
    try {
      await send();
    } finally {
      burst.inFlight -= 1;
      if (burst.inFlight === 0) later(settle(board.id, burst));
    }
  };
}
