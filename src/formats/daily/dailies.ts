// Which games have a daily, and when it runs.
import { addDays, type Day, dayOf, later, momentOf } from '../../base/calendar.js';
import { certainTime, type Moment } from '../../base/clock.js';
import { type GameKind, type GameVariant, type Variant, variantsOf } from '../../games/kind.js';
import { GRACE_MS } from '../../play/game.js';
import { withSetup } from '../../play/load.js';
import type { Game, PlayerContext } from '../../play/model.js';
import { call } from '../../screen/call.js';
import type { Button } from '../../screen/reply.js';
import { loadGamesInSlots } from '../../store/games.js';

const CLOSING_HOUR = 6;

export type Daily = GameVariant & NonNullable<Variant['daily']>;

export interface DailySeries {
  readonly day: Day;
  readonly number: number;
}

/** In the order in which they are offered. */
export function dailiesOf(kinds: readonly GameKind[]): Daily[] {
  return variantsOf(kinds).flatMap(({ kind, variant }) => (variant.daily ? { kind, variant, ...variant.daily } : []));
}

export const dailySlot = (variant: Variant, day: Day): string => `${variant.name}:${day}`;

/** A day's game can be finished until early the next morning. */
export function dailyDeadline(day: Day, timeZone: string): Date {
  return momentOf(addDays(day, 1), CLOSING_HOUR, timeZone);
}

/** The last day whose games nobody can play for any more. */
export function lastClosedDay(moment: Moment, timeZone: string): Day {
  const now = certainTime(moment);
  const yesterday = addDays(dayOf(now, timeZone), -1);
  return now > later(dailyDeadline(yesterday, timeZone), GRACE_MS) ? yesterday : addDays(yesterday, -1);
}

export const dailyOf = (variant: Variant): Pick<Variant, 'name' | 'label'> => variant.daily ?? variant;

/** Opens the next board that the player has to play. */
export const PLAY_BUTTON: Button = { label: 'Jogar', style: 'primary', call: call('diaria', { acao: 'jogar' }) };

/** With no `variant`, the first that the player has finished. */
export function othersButton(day: Day, variant?: Variant, label = 'Ver jogos'): Button {
  return { label, call: call('diaria', { acao: 'jogos', dia: day, jogo: variant?.name }) };
}

export const DAILIES_BUTTON: Button = { label: 'Jogos do dia', style: 'primary', call: call('diaria') };

export interface Progress extends Daily {
  /** Absent until the player starts it. */
  readonly game: Game | undefined;
  readonly isYesterdays?: boolean;
}

/** How far a player is in each of today's games, after any of yesterday's that they can still finish. */
export async function todaysProgress(context: PlayerContext, userId = context.request.user.id): Promise<Progress[]> {
  const { db, kinds, request, timeZone } = context;
  const { serverId, at } = request;
  const today = dayOf(at, timeZone);
  const all = [addDays(today, -1), today].flatMap((day) =>
    dailiesOf(kinds).map((daily) => ({ daily, day, slot: dailySlot(daily.variant, day) })),
  );
  const slots = all.map(({ slot }) => slot);
  const games = (await loadGamesInSlots(db, serverId, [userId], slots)).map((game) => withSetup(context, game));
  return all.flatMap(({ daily, day, slot }) => {
    const game = games.find((one) => one.slot === slot);
    if (day === today) return { ...daily, game };
    const isOpen = game && !game.endedAt && game.deadline && game.deadline > at;
    return isOpen ? { ...daily, game, label: `${daily.variant.label} de ontem`, isYesterdays: true } : [];
  });
}

export function progressButton({ label, variant, kind, game, isYesterdays }: Progress): Button {
  const opens = isYesterdays
    ? call(kind.name, { partida: game?.id })
    : call('diaria', { jogo: variant.name, hoje: 'sim' });
  return { label, style: 'primary', call: opens };
}

export const nextToPlay = (progress: readonly Progress[]): Progress | undefined =>
  progress.find(({ game }) => !game?.endedAt);
