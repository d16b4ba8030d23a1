// Which games have a daily, and when it runs.
import { addDays, type Day, dayOf, daysAround, momentOf } from '../../base/calendar.js';
import type { GameKind, Variant } from '../../games/kind.js';
import type { Table } from '../../play/load.js';
import { call } from '../../screen/call.js';
import type { Button } from '../../screen/reply.js';
import type { StoredGame } from '../../store/game-records.js';
import { loadGamesInSlots } from '../../store/games.js';

const CLOSING_HOUR = 6;

export interface Daily extends NonNullable<Variant['daily']> {
  readonly kind: GameKind;
  readonly variant: Variant;
}

export interface DailySeries {
  readonly day: Day;
  readonly number: number;
}

/** In the order in which they are offered. */
export function dailiesOf(kinds: readonly GameKind[]): Daily[] {
  const dailies: Daily[] = [];
  for (const kind of kinds)
    for (const variant of kind.variants) if (variant.daily) dailies.push({ kind, variant, ...variant.daily });
  return dailies;
}

export const dailySlot = (variant: Variant, day: Day): string => `${variant.name}:${day}`;

/** A day's game can be finished until early the next morning. */
export function dailyDeadline(day: Day, timeZone: string): Date {
  return momentOf(addDays(day, 1), CLOSING_HOUR, timeZone);
}

export function dailyButton({ label, variant }: Daily): Button {
  return { label, style: 'success', call: call('diaria', { jogo: variant.name }) };
}

export const DAILIES_BUTTON: Button = { label: 'Jogos do dia', style: 'success', call: call('diaria') };

/** The slots that `invitation` looks at. The statement that brings them also brings the time zone, so any day can be today. */
export function invitationSlots(kinds: readonly GameKind[], at: Date): string[] {
  const [first] = dailiesOf(kinds);
  return first ? daysAround(at).map((day) => dailySlot(first.variant, day)) : [];
}

/** To the day's first game, until the player starts it. */
export function invitation({ kinds, takenSlots, at, timeZone }: Table): Button[] {
  const [first] = dailiesOf(kinds);
  return first && !takenSlots.includes(dailySlot(first.variant, dayOf(at, timeZone))) ? [dailyButton(first)] : [];
}

export interface Progress extends Daily {
  /** Absent until the player starts it. */
  readonly game: StoredGame | undefined;
  readonly isYesterdays?: boolean;
}

/** How far a player is in each of today's games, after any of yesterday's that they can still finish. */
export async function todaysProgress(
  { db, kinds, at, timeZone }: Table,
  serverId: string,
  userId: string,
): Promise<Progress[]> {
  const today = dayOf(at, timeZone);
  const days = [addDays(today, -1), today];
  const all = days.flatMap((day) =>
    dailiesOf(kinds).map((daily) => ({ daily, day, slot: dailySlot(daily.variant, day) })),
  );
  const games = await loadGamesInSlots(
    db,
    serverId,
    userId,
    all.map(({ slot }) => slot),
  );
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
  return { label, style: 'success', call: opens };
}

export const nextToPlay = (progress: readonly Progress[]): Progress | undefined =>
  progress.find(({ game }) => !game?.endedAt);
