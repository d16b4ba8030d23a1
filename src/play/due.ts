import type { Services } from '../access/context.js';
import type { Clock } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import type { Edit, Message } from '../screen/reply.js';
import { gamesDue, setGameMessage } from '../store/games.js';
import { privateBoard, publicBoard } from './board.js';
import { layOwnersTable, revive } from './load.js';
import { tick } from './moves.js';

/** The rest waits for the next sweep, so that a countdown is never kept waiting by a backlog. */
const GAMES_A_SWEEP = 100;

/** Closes the games that are overdue and gives the hints that are due, yielding each board as soon as it is saved. */
export async function* wakeGames(services: Services, scope: Scope, clock: Clock): AsyncGenerator<Edit> {
  for (const due of await gamesDue(services.db, clock, scope, GAMES_A_SWEEP)) {
    const table = await layOwnersTable(services, due, clock);
    for (const loaded of table.games) {
      const { game, saved } = await tick(table, loaded);
      const draw = game.audience.isCrowd ? publicBoard : privateBoard;
      if (saved && game.message) yield { ref: game.message.ref, message: await draw(table, game) };
    }
  }
}

/** Resolves to a newer board if the one posted went out of date on its way. */
export async function boardPosted(
  services: Services,
  { gameId, version, sentAt }: { gameId: string; version: number; sentAt: number },
  ref: string,
  clock: Clock,
): Promise<Message | undefined> {
  const game = revive(services.kinds, await setGameMessage(services.db, gameId, ref, new Date(sentAt)));
  return game.version > version + 1 ? publicBoard(await layOwnersTable(services, game, clock), game) : undefined;
}
