import { dayOf } from '../../base/calendar.js';
import type { StoredGame } from '../../play/game.js';
import type { Table } from '../../play/table.js';
import { loadGamesInSlots } from '../../store/games.js';
import { dailiesOf, dailySlot, type Daily } from './dailies.js';

export interface Progress extends Daily {
  /** Absent until the player starts it. */
  readonly game: StoredGame | undefined;
}

/** How far a player is in each of today's games. */
export async function todaysProgress(
  { db, kinds, at, timeZone }: Table,
  serverId: string,
  userId: string,
): Promise<Progress[]> {
  const slotOf = ({ variant }: Daily): string => dailySlot(variant, dayOf(at, timeZone));
  const dailies = dailiesOf(kinds);
  const games = await loadGamesInSlots(db, serverId, userId, dailies.map(slotOf));
  return dailies.map((daily) => ({ ...daily, game: games.find(({ slot }) => slot === slotOf(daily)) }));
}

export const nextToPlay = (progress: readonly Progress[]): Progress | undefined =>
  progress.find(({ game }) => !game?.endedAt);
