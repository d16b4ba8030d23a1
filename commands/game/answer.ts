// Turns a game into a reply: a private board, or a channel's public one.
import { addDays, dayOf, later, MINUTE_MS, momentOf, SECOND_MS } from '../../src/base/calendar.js';
import type { Game } from '../../src/play/game.js';
import { sceneOf } from '../../src/play/scene.js';
import { dayStreaks, totalsOf } from '../../src/scores/results.js';
import { IDLE_MS } from '../../src/play/clock.js';
import { inPlace, notice, type Message, type Post, type Reply } from '../../src/screen/reply.js';
import { setGameMessage } from '../../src/store/games.js';
import { loadResults } from '../../src/store/results.js';
import { boardMessage } from '../../src/play/board-view.js';
import type { Afterword } from '../../src/play/ending-view.js';
import type { GameKind, Session } from './kind.js';

/** A board that moved more recently than this is still in sight, and is not posted again. */
const IN_SIGHT_MS = MINUTE_MS;
const POSTING_MS = 10 * SECOND_MS;

export async function afterwordOf(
  { db, at, timeZone }: Pick<Session, 'db' | 'at' | 'timeZone'>,
  game: Game,
): Promise<Afterword> {
  const results = await loadResults(db, game.serverId, game.ownerId);
  const today = dayOf(at, timeZone);
  return {
    totalPoints: totalsOf(results).points,
    ranked: results.some(({ gameId, ranked }) => gameId === game.id && ranked),
    dailyStreak: dayStreaks(
      results.filter((result) => result.game === 'diaria'),
      today,
    ).current,
    nextDailyAt: momentOf(addDays(today, 1), 0, timeZone),
  };
}

export async function privateBoard(session: Session, game: Game, note?: string): Promise<Reply> {
  const { kind, preferences, dailyStarted, at, timeZone } = session;
  const isTodays = game.series?.type === 'daily' && game.series.day === dayOf(at, timeZone);
  return inPlace(
    boardMessage(kind.view, sceneOf(game, kind.rules), {
      visual: preferences.visual,
      note,
      afterword: game.endedAt ? await afterwordOf(session, game) : undefined,
      dailyWaiting: !dailyStarted && !isTodays,
    }),
  );
}

export function publicBoard({ view, rules }: GameKind, game: Game, note?: string): Message {
  return boardMessage(view, sceneOf(game, rules), { visual: game.visual, note, isPublic: true });
}

/** A channel's board in the member's own style. Its buttons stay on the public one. */
export function privateCopy({ kind, preferences: { visual } }: Session, game: Game, note?: string): Message {
  return { ...boardMessage(kind.view, sceneOf(game, kind.rules), { visual, note }), buttons: [] };
}

export function postBoard({ db, kind, at }: Session, game: Game, note?: string): Post {
  return {
    message: publicBoard(kind, game, note),
    async onPosted(ref) {
      const now = await setGameMessage(db, game.id, ref, at);
      return now.version > game.version + 1 ? publicBoard(kind, now) : undefined;
    },
  };
}

/** A board that has no message after a few seconds is one whose post failed. */
function isOlderThan({ message, startedAt }: Game, at: Date, ms: number): boolean {
  return (message ? later(message.at, ms) : later(startedAt, POSTING_MS)) < at;
}

/** Shows a channel's game to someone who asked for it. */
export function showChannelGame(session: Session, game: Game): Reply {
  if (!session.request.canPost || !isOlderThan(game, session.at, IN_SIGHT_MS)) {
    return {
      message: privateCopy(session, game, 'Esta partida está aberta no canal. Jogue nos botões dela ou com `chute`.'),
    };
  }
  const edit = game.message
    ? { ref: game.message.ref, message: notice('Esta partida continua mais abaixo.') }
    : undefined;
  return { post: postBoard(session, game), edit };
}

/** Brings the public board up to date from a request that did not come from it. */
export function refreshChannelBoard(session: Session, game: Game, note?: string): Pick<Reply, 'post' | 'edit'> {
  // Its message can be edited for only so long; after that, a new one takes over.
  if (session.request.canPost && isOlderThan(game, session.at, IDLE_MS))
    return { post: postBoard(session, game, note) };
  return game.message ? { edit: { ref: game.message.ref, message: publicBoard(session.kind, game, note) } } : {};
}
