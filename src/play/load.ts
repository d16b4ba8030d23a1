import type { Clock } from '../base/clock.js';
import { fold } from '../base/letters.js';
import { type GameKind, gameNamed } from '../games/kind.js';
import { NOBODY } from '../games/rules.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import type { Request } from '../screen/request.js';
import { rich } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import type { StoredGame } from '../store/game-records.js';
import { loadPlayerState, type Wanted } from '../store/open-games.js';
import { AUDIENCES } from './audiences.js';
import type { AppContext, Game, PlayerContext, Services, Setup } from './model.js';

export function isSetUpAs(game: Setup, { variant, audience, format }: Setup): boolean {
  return game.variant === variant && game.audience === audience && game.format === format;
}

/** Puts the parts of a stored game's setup in place of their names. */
export function withSetup({ kinds, formats }: Services, stored: StoredGame): Game {
  const { kind, variant } = gameNamed(kinds, stored);
  const format = formats[stored.format];
  if (!format) throw new Error('No such format');
  return { ...stored, kind, variant, format, audience: AUDIENCES[stored.audience as keyof typeof AUDIENCES] };
}

export async function loadPlayer(context: AppContext, wanted: Wanted = {}, guess = ''): Promise<PlayerContext> {
  const { db, kinds, formats, webUrl, request } = context;
  const slots = Object.values(formats).flatMap((format) => format.slotsToCheck?.(context) ?? []);
  const { games, ...state } = await loadPlayerState(db, request, { guess: fold(guess), slots, ...wanted });
  return { db, kinds, formats, webUrl, request, games: games.map((game) => withSetup(context, game)), ...state };
}

/** The game that a button names, if the person who pressed it may play it. */
export async function loadOwnGame(
  context: AppContext,
  kind: GameKind,
  id: string,
  guess?: string,
): Promise<[PlayerContext, Game]> {
  const loaded = await loadPlayer(context, { id }, guess);
  const [game] = loaded.games;
  if (game?.kind !== kind) throw staleButton();
  if (game.ownerId !== game.audience.ownerOf(context.request)) {
    throw new Refusal(rich`Essa partida não é sua. Comece uma com ${mention(kind.name)}.`);
  }
  return [loaded, game];
}

/** Stands in for a request where the scheduler acts, with nobody asking. It has no rights. */
export function schedulersRequest(serverId: string, clock: Clock): Request {
  return {
    ...{ command: '', args: {}, source: 'command', user: NOBODY, serverId, channelId: '', answerRef: '' },
    ...{ direct: false, manager: false, canPost: false, roleIds: [], at: clock.now(), clock },
  };
}

/** Loads a game for the scheduler, to be drawn as its owner would see it. */
export async function loadAsOwner(
  services: Services,
  { id, serverId, ownerId }: Pick<Game, 'id' | 'serverId' | 'ownerId'>,
  clock: Clock,
): Promise<PlayerContext> {
  const request = schedulersRequest(serverId, clock);
  const loaded = await loadPlayer({ ...services, request: { ...request, user: { ...NOBODY, id: ownerId } } }, { id });
  return { ...loaded, request };
}
