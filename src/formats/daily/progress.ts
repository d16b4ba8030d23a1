import { addDays, dayOf } from '../../base/calendar.js';
import type { StoredGame } from '../../play/game.js';
import type { Table } from '../../play/table.js';
import { call } from '../../screen/call.js';
import type { Button } from '../../screen/reply.js';
import { loadGamesInSlots } from '../../store/games.js';
import { dailiesOf, dailySlot, type Daily } from './dailies.js';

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
