import type { Game } from '../../src/play/game.js';
import type { Mode, Options, Rules } from '../../src/games/rules.js';
import type { Preferences } from '../../src/servers/settings.js';
import type { Table } from '../../src/play/moves.js';
import type { Seat } from '../../src/play/start.js';
import type { OptionSpec } from '../../src/screen/app.js';
import type { Request } from '../../src/screen/request.js';
import { loadSituation, type Situation, type Wanted } from '../../src/store/situation.js';
import type { Db } from '../../src/store/store.js';
import { fold } from '../../src/base/letters.js';
import type { GameView } from '../../src/games/view.js';
import { Refusal, STALE_BUTTON, type Handler } from '../core/command.js';

/** All that is particular to one game. Everything else in this folder serves them all. */
export interface GameKind<Board = unknown, Refused = unknown> {
  readonly name: string;
  readonly description: string;
  readonly rules: Rules<Board, Refused>;
  readonly view: GameView<Board, Refused>;
  /** Beyond `chute` and `modo`. */
  readonly options: readonly OptionSpec[];
  /** For each name that its results are filed under, the best and the worst that a win can measure. */
  readonly winRanges: Readonly<Record<string, readonly [number, number]>>;
  /** What a word must be, if not every entry suits it. */
  readonly wordRule?: string;
  readonly defaults?: (mode: Mode, preferences: Preferences) => Options;
  /** Why these options cannot go together, if so. */
  readonly objection?: (mode: Mode, options: Options) => string | undefined;
  /** In a channel game, a wrong guess is nobody else's business. */
  readonly privateMisses?: boolean;
  readonly actions?: Readonly<Record<string, Handler>>;
}

/** One request to one kind of game, with what was loaded for it. */
export interface Session extends Table, Situation {
  readonly kind: GameKind;
  readonly request: Request;
}

export async function openSession(
  db: Db,
  request: Request,
  kind: GameKind,
  wanted: Wanted = { kind: kind.name },
): Promise<Session> {
  const situation = await loadSituation(db, request, wanted, fold(request.args.chute ?? ''));
  return { ...situation, db, kind, request, rules: kind.rules, at: request.at, clock: request.clock };
}

/** The game that a button names, if the person who pressed it may play it. */
export async function openGame(db: Db, request: Request, kind: GameKind): Promise<[Session, Game]> {
  const session = await openSession(db, request, kind, { id: request.args.partida ?? '' });
  const [game] = session.games;
  if (game?.kind !== kind.name) throw new Refusal(STALE_BUTTON);
  if (game.ownerId !== (game.mode === 'canal' ? request.channelId : request.user.id)) {
    throw new Refusal(`Essa partida não é sua. Comece uma com \`/${kind.name}\`.`);
  }
  return [session, game];
}

export function seatOf({ kind, request: { serverId, channelId, user }, preferences: { visual } }: Session): Seat {
  return { kind: kind.name, serverId, channelId, player: user, visual };
}
