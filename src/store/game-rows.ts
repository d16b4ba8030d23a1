import type { Day } from '../base/calendar.js';
import type { Game } from '../play/game.js';
import { isFree } from '../play/game.js';
import type { Mode } from '../games/rules.js';
import type { Game as Row } from './generated/client.js';

/** A row from Prisma, or from Postgres's `to_json`, which gives a timestamp as UTC text with no zone. */
export type GameRow = { [Column in keyof Row]: Date extends Row[Column] ? Row[Column] | string : Row[Column] };

const toDate = (value: Date | string): Date => (typeof value === 'string' ? new Date(`${value}Z`) : value);

export function toGame(row: GameRow): Game {
  const { id, serverId, ownerId, kind, seed, hints, version, deadline, endedAt, messageRef, messageAt } = row;
  // The other columns hold text and JSON that only this module's writers put there.
  const { starter, mode, series, secrets, options, moves, visual, stop } = row as unknown as Game;
  return {
    id,
    serverId,
    ownerId,
    starter,
    kind,
    mode,
    series,
    secrets,
    options,
    seed,
    moves,
    hints,
    visual,
    version,
    stop,
    startedAt: toDate(row.startedAt),
    deadline: deadline === null ? null : toDate(deadline),
    endedAt: endedAt === null ? null : toDate(endedAt),
    message: messageRef === null || messageAt === null ? null : { ref: messageRef, at: toDate(messageAt) },
  };
}

export const dailySlot = (day: Day): string => `diaria:${day}`;
const freeSlot = (kind: string, mode: Mode): string => `${kind}:${mode}`;

export function slotOf({ kind, mode, series, endedAt }: Game): string | null {
  if (isFree(mode) || !series) return endedAt ? null : freeSlot(kind, mode);
  return series.type === 'daily' ? dailySlot(series.day) : `desafio:${series.challengeId}:${series.round}`;
}

export function playerIdsOf({ starter, moves }: Game): string[] {
  return [...new Set([starter.id, ...moves.flatMap(({ by }) => (by ? [by.id] : []))])];
}
