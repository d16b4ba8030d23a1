import type { Context, Services } from '../access/context.js';
import type { Clock } from '../base/clock.js';
import { fold } from '../base/letters.js';
import { invitationSlots } from '../formats/daily/dailies.js';
import { FORMATS } from '../formats/index.js';
import { type GameKind, kindNamed, type Mode, variantNamed } from '../games/kind.js';
import { NOBODY } from '../games/rules.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import { rich } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import type { StoredGame } from '../store/game-records.js';
import { type Asker, loadSituation, type Situation, type Wanted } from '../store/open-games.js';
import { AUDIENCES } from './audience.js';
import type { OpenFormat } from './format.js';
import type { Game, Setup } from './game.js';

/** A setup that a player can start by asking. */
export interface OpenSetup extends Setup {
  readonly format: OpenFormat;
}

export function setupOf(kind: GameKind, { variant, audience, format }: Mode = {}): OpenSetup {
  return {
    kind,
    variant: variant ?? kind.variants[0],
    audience: AUDIENCES[audience ?? 'player'],
    format: FORMATS[format ?? 'free'],
  };
}

export function isSetUpAs(game: Setup, { variant, audience, format }: Setup): boolean {
  return game.variant === variant && game.audience === audience && game.format === format;
}

export function revive(kinds: readonly GameKind[], stored: StoredGame): Game {
  const kind = kindNamed(kinds, stored.kind);
  return {
    ...stored,
    kind,
    variant: variantNamed(kind, stored.variant),
    audience: AUDIENCES[stored.audience as keyof typeof AUDIENCES],
    format: FORMATS[stored.format as keyof typeof FORMATS],
  };
}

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
