// What happens to games with nobody asking.
import type { Clock } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import type { Edit, Message } from '../screen/reply.js';
import { gamesDue, setGameMessage } from '../store/games.js';
import { publicBoard } from './board.js';
import { loadAsOwner, withSetup } from './load.js';
import type { Posted, Services } from './model.js';
import { tick } from './moves.js';

/** The rest waits for the scheduler's next run, so that a countdown is never kept waiting by a backlog. */
const GAMES_AT_ONCE = 100;

/** Closes the games that are overdue and gives the hints that are due, yielding each board as soon as it is saved. */
export async function* updateDueGames(services: Services, scope: Scope, clock: Clock): AsyncGenerator<Edit> {
  for (const due of await gamesDue(services.db, clock, scope, GAMES_AT_ONCE)) {
    const context = await loadAsOwner(services, due, clock);
    for (const loaded of context.games) {
      const { game, saved } = await tick(context, loaded);
      if (saved && game.message) yield { ref: game.message.ref, message: await game.audience.board(context, game) };
    }
  }
}

/** Resolves to a newer board if the one posted went out of date on its way. */
export async function boardPosted(
  services: Services,
  { gameId, version, sentAt }: Extract<Posted, { about: 'board' }>,
  ref: string,
  clock: Clock,
): Promise<Message | undefined> {
  const game = withSetup(services, await setGameMessage(services.db, gameId, ref, new Date(sentAt)));
  return game.version > version + 1 ? publicBoard(await loadAsOwner(services, game, clock), game) : undefined;
}
