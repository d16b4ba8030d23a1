import type { Context, Services } from '../app/context.js';
import { Refusal, staleButton } from '../app/refusal.js';
import type { Clock } from '../base/clock.js';
import { fold } from '../base/letters.js';
import { invitationSlots } from '../formats/daily/dailies.js';
import type { GameKind } from '../games/kind.js';
import { NOBODY } from '../games/rules.js';
import { mention } from '../screen/mentions.js';
import { rich } from '../screen/text.js';
import { loadSituation, type Asker, type Situation, type Wanted } from '../store/situation.js';
import type { Game } from './game.js';
import { revive } from './setup.js';

/** Some games, with all that it takes to play and draw them at one moment. */
export interface Table extends Services, Omit<Situation, 'games'> {
  /** The most recently touched first. */
  readonly games: readonly Game[];
  readonly asker: Asker;
  readonly at: Date;
  readonly clock: Clock;
}

/** A request at a table. */
export interface Seat extends Table, Context {}

export async function layTable(
  { db, kinds, webUrl }: Services,
  asker: Asker,
  wanted: Wanted,
  guess = '',
): Promise<Table> {
  const { at, clock } = asker;
  const { games, ...situation } = await loadSituation(db, asker, {
    guess: fold(guess),
    slots: invitationSlots(kinds, at),
    ...wanted,
  });
  return { db, kinds, webUrl, asker, at, clock, games: games.map((game) => revive(kinds, game)), ...situation };
}

export async function sitDown(context: Context, wanted: Wanted, guess?: string): Promise<Seat> {
  return { request: context.request, ...(await layTable(context, context.request, wanted, guess)) };
}

/** The game that a button names, if the person who pressed it may play it. */
export async function sitAtGame(context: Context, kind: GameKind, id: string, guess?: string): Promise<[Seat, Game]> {
  const seat = await sitDown(context, { id }, guess);
  const [game] = seat.games;
  if (game?.kind !== kind) throw staleButton();
  if (game.ownerId !== game.audience.ownerOf(context.request)) {
    throw new Refusal(rich`Essa partida não é sua. Comece uma com ${mention(kind.name)}.`);
  }
  return [seat, game];
}

/** A game as its owner would find it, for drawing it with nobody asking. */
export function layOwnersTable(
  services: Services,
  { id, serverId, ownerId }: Pick<Game, 'id' | 'serverId' | 'ownerId'>,
  clock: Clock,
): Promise<Table> {
  return layTable(
    services,
    { serverId, channelId: ownerId, user: { ...NOBODY, id: ownerId }, at: clock.now(), clock },
    { id },
  );
}
