import type { Services } from '../app/context.js';
import type { Clock } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import type { Edit } from '../screen/reply.js';
import { gamesDue } from '../store/games.js';
import { privateBoard, publicBoard } from './board.js';
import { tick } from './moves.js';
import { layOwnersTable } from './table.js';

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
