// What happens with nobody asking. Every step is a compare-and-swap, so several processes can sweep at once.
import { DAY_MS, later, MINUTE_MS } from '../src/base/calendar.js';
import { sceneOf } from '../src/play/scene.js';
import { tick } from '../src/play/moves.js';
import { claimRecap } from '../src/formats/daily/recap.js';
import type { App, Scope } from '../src/screen/app.js';
import type { Announcement, Edit, PostFailure } from '../src/screen/reply.js';
import type { Clock } from '../src/screen/request.js';
import { loadAgenda, type Agenda } from '../src/store/agenda.js';
import { setRecapped } from '../src/store/daily-words.js';
import { deleteExpiredOffers } from '../src/store/entries.js';
import { gamesDue, loadGame } from '../src/store/games.js';
import { loadPreferences } from '../src/store/preferences.js';
import { deleteExpiredAttempts } from '../src/store/privacy.js';
import { deleteSomeOfServer, serverRemovedBefore, serversDueForRecap, updateServer } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { boardMessage } from '../src/play/board-view.js';
import { recapMessage } from '../src/formats/daily/recap-view.js';
import type { Alarm } from './alarm.js';
import { afterwordOf, publicBoard } from './game/answer.js';
import { gameNamed } from '../src/games/index.js';

// The rest waits for the next sweep, so that a countdown is never kept waiting by a backlog.
const GAMES_A_SWEEP = 100;
const RECAPS_A_SWEEP = 20;

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;

interface Sweep {
  readonly db: Db;
  readonly alarm: Alarm;
  readonly scope: Scope;
  readonly clock: Clock;
  readonly now: Date;
}

/** A kind of thing that falls due. `run` must move or clear the moments that it has dealt with. */
interface Chore {
  readonly dueAt: (agenda: Agenda) => Date | null;
  readonly run: (sweep: Sweep) => AsyncIterable<Edit | Announcement> | Promise<void>;
}

async function* wakeGames({ db, scope, clock, now }: Sweep): AsyncGenerator<Edit> {
  for (const { id, timeZone } of await gamesDue(db, now, scope, GAMES_A_SWEEP)) {
    const loaded = await loadGame(db, id);
    if (!loaded) continue;
    const kind = gameNamed(loaded.kind);
    const table = { db, rules: kind.rules, at: now, clock, timeZone };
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

async function* postRecaps({ db, alarm, scope, now }: Sweep): AsyncGenerator<Announcement> {
  for (const server of await serversDueForRecap(db, now, scope, RECAPS_A_SWEEP)) {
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
      onFailed: (failure) => alarm.after(onFailed(failure)),
    };
  }
}

async function deleteRemoved({ db, scope, now }: Sweep): Promise<void> {
  const id = await serverRemovedBefore(db, later(now, -KEPT_AFTER_REMOVAL_MS), scope);
  if (id !== undefined) await deleteSomeOfServer(db, id);
}

const CHORES: readonly Chore[] = [
  { dueAt: ({ game }) => game, run: wakeGames },
  { dueAt: ({ recap }) => recap, run: postRecaps },
  { dueAt: ({ removal }) => removal && later(removal, KEPT_AFTER_REMOVAL_MS), run: deleteRemoved },
  { dueAt: ({ offer }) => offer, run: ({ db, now }) => deleteExpiredOffers(db, now) },
  { dueAt: ({ attempt }) => attempt, run: ({ db, now }) => deleteExpiredAttempts(db, now) },
];

export function sweeper(db: Db, alarm: Alarm): App['sweep'] {
  return async function* sweep(clock, scope) {
    const now = clock();
    if (!alarm.rings(now)) return;
    const agenda = await loadAgenda(db, scope);
    // What is due now leaves the alarm in the past, so the next sweep reads whatever this one changes.
    alarm.set(CHORES.flatMap(({ dueAt }) => dueAt(agenda) ?? []));

    for (const { dueAt, run } of CHORES) {
      const moment = dueAt(agenda);
      if (!moment || moment > now) continue;
      const work = run({ db, alarm, scope, clock, now });
      if (Symbol.asyncIterator in work) yield* work;
      else await work;
    }
  };
}
