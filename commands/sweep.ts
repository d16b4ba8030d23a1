// What happens with nobody asking. Every step is a compare-and-swap, so several processes can sweep at once.
import { DAY_MS, later, MINUTE_MS } from '../src/engine/calendar.js';
import { sceneOf } from '../src/engine/scene.js';
import { tick } from '../src/play/moves.js';
import { claimRecap } from '../src/play/recap.js';

import type { Scope } from '../src/protocol/app.js';
import type { Announcement, Edit, PostFailure } from '../src/protocol/reply.js';
import { setRecapped } from '../src/store/daily-words.js';
import { deleteExpiredOffers } from '../src/store/entries.js';
import { gamesDue, loadGame } from '../src/store/games.js';
import { loadPreferences } from '../src/store/preferences.js';
import { deleteExpiredAttempts } from '../src/store/privacy.js';
import { deleteSomeOfServer, serversDueForRecap, serversRemovedBefore, updateServer } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { boardMessage } from '../src/views/board.js';
import { recapMessage } from '../src/views/recap.js';
import { afterwordOf, publicBoard } from './game/answer.js';
import { gameNamed } from './games.js';

// The rest waits for the next sweep, so that a countdown is never kept waiting by a backlog.
const GAMES_A_SWEEP = 100;
const RECAPS_A_SWEEP = 20;

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

async function* wakeGames(db: Db, now: Date, scope: Scope): AsyncGenerator<Edit> {
  const due = (await gamesDue(db, now)).filter(({ serverId }) => scope(serverId));
  for (const { id, timeZone } of due.slice(0, GAMES_A_SWEEP)) {
    const loaded = await loadGame(db, id);
    if (!loaded) continue;
    const kind = gameNamed(loaded.kind);
    const table = { db, rules: kind.rules, at: now, timeZone };
    const { game, saved } = await tick(table, loaded);
    if (!saved || !game.message) continue;

    const { ref } = game.message;
    if (game.mode === 'canal') yield { ref, message: publicBoard(kind, game) };
    else {
      const { visual } = await loadPreferences(db, game.ownerId);
      const afterword = await afterwordOf(table, game);
      yield { ref, message: boardMessage(kind.view, sceneOf(game, kind.rules), { visual, afterword }) };
    }
  }
}

async function* dueRecaps(db: Db, now: Date, scope: Scope): AsyncGenerator<Announcement> {
  const due = (await serversDueForRecap(db, now)).filter(({ id }) => scope(id));
  for (const server of due.slice(0, RECAPS_A_SWEEP)) {
    const recap = await claimRecap(db, server, now);
    if (!recap || server.recapChannelId === null) continue;

    const onFailed = async (failure: PostFailure): Promise<void> => {
      await setRecapped(db, server.id, recap.day, false);
      const retry = { recapAt: later(now, MINUTE_MS) };
      await updateServer(db, server.id, failure === 'temporary' ? retry : { recapAt: null, recapProblem: failure });
    };
    yield {
      channelId: server.recapChannelId,
      key: `${server.id}:${recap.day}`,
      message: recapMessage(recap),
      onFailed,
    };
  }
}

export function sweeper(db: Db): (now: Date, scope: Scope) => AsyncGenerator<Edit | Announcement> {
  let nextCleaning = new Date(0);
  return async function* sweep(now, scope) {
    yield* wakeGames(db, now, scope);
    yield* dueRecaps(db, now, scope);
    const removed = (await serversRemovedBefore(db, later(now, -KEPT_AFTER_REMOVAL_MS))).find(scope);
    if (removed !== undefined) await deleteSomeOfServer(db, removed);
    if (now < nextCleaning) return;
    await deleteExpiredOffers(db, now);
    await deleteExpiredAttempts(db, now);
    nextCleaning = later(now, 10 * MINUTE_MS);
  };
}
