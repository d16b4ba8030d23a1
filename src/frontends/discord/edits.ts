// Makes each message end on its newest state, with as few edits as that takes.
import { LRUCache } from 'lru-cache';
import type { Edit } from '../../screen/reply.js';

const BOARDS_REMEMBERED = 500;

interface Tracked {
  readonly key: string;
  newest: Edit;
  inFlight: number;
  /** Discord may not be showing `newest` once the requests in flight have landed. */
  isBehind: boolean;
}

export interface Edits {
  /** Sends it once nothing else is on its way to that message, unless a newer one has come by then. */
  readonly edit: (edit: Edit) => void;
  /** For an interaction's answer, which can neither wait nor be dropped. If it may land out of order, an edit follows. */
  readonly answer: (edit: Edit, send: () => Promise<void>) => Promise<void>;
}

/** A board is known by its game, since each press on it brings another ref. */
const keyOf = ({ ref, message: { board } }: Edit): string =>
  board ? `${board.id} ${board.isPublic ? 'public' : 'private'}` : ref;

const versionOf = ({ message }: Edit): number => message.board?.version ?? 0;

/** `send` calls `takeNewest` just before each attempt, so that no state grows stale while it waits. */
export function createEdits(
  send: (ref: string, takeNewest: () => Edit) => Promise<void>,
  inBackground: (work: Promise<void>) => void,
): Edits {
  const busy = new Map<string, Tracked>();
  // A slow move can bring an older version of a board after the newer one has landed.
  const publicBoards = new LRUCache<string, Tracked>({ max: BOARDS_REMEMBERED });
  // Apart, so that the many private moves do not push a public board out.
  const privateBoards = new LRUCache<string, Tracked>({ max: BOARDS_REMEMBERED });

  function record(edit: Edit): Tracked {
    const key = keyOf(edit);
    const { board } = edit.message;
    const boards = board && (board.isPublic ? publicBoards : privateBoards);
    const tracked = busy.get(key) ?? boards?.get(key) ?? { key, newest: edit, inFlight: 0, isBehind: false };
    boards?.set(key, tracked);
    if (versionOf(edit) >= versionOf(tracked.newest)) tracked.newest = edit;
    return tracked;
  }

  async function whileBusy(tracked: Tracked, request: () => Promise<void>): Promise<void> {
    busy.set(tracked.key, tracked);
    tracked.inFlight += 1;
    try {
      await request();
    } finally {
      tracked.inFlight -= 1;
      if (tracked.inFlight === 0) busy.delete(tracked.key);
      catchUp(tracked);
    }
  }

  function catchUp(tracked: Tracked): void {
    if (!tracked.isBehind || tracked.inFlight > 0) return;
    function takeNewest(): Edit {
      // An answer that is also in flight may land later.
      tracked.isBehind = tracked.inFlight > 1;
      return tracked.newest;
    }
    inBackground(whileBusy(tracked, () => send(tracked.newest.ref, takeNewest)));
  }

  return {
    edit(edit) {
      const tracked = record(edit);
      tracked.isBehind ||= tracked.newest === edit;
      catchUp(tracked);
    },
    answer(edit, sendAnswer) {
      const tracked = record(edit);
      tracked.isBehind ||= tracked.inFlight > 0 || tracked.newest !== edit;
      return whileBusy(tracked, sendAnswer);
    },
  };
}
