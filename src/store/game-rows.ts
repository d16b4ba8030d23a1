import type { RoundSeries } from '../formats/challenge/challenge.js';
import type { Game, StoredGame } from '../play/game.js';
import type { Game as Row } from './generated/client.js';

/** A row from Prisma, or from Postgres's `to_json`, which gives a timestamp as UTC text with no zone. */
export type GameRow = { [Column in keyof Row]: Date extends Row[Column] ? Row[Column] | string : Row[Column] };

const toDate = (value: Date | string): Date => (typeof value === 'string' ? new Date(`${value}Z`) : value);

export function toGame(row: GameRow): StoredGame {
  const { id, serverId, ownerId, slot, attempt, kind, variant, audience, format, series, seed, hints, version, score } =
    row;
  const { deadline, endedAt, messageRef, messageAt } = row;
  // These hold text and JSON that only this folder's writers put there.
  const { starter, secrets, options, moves, visual, stop } = row as unknown as StoredGame;
  return {
    id,
    serverId,
    ownerId,
    slot,
    attempt,
    kind,
    variant,
    audience,
    format,
    series,
    seed,
    hints,
    version,
    score,
    starter,
    secrets,
    options,
    moves,
    visual,
    stop,
    startedAt: toDate(row.startedAt),
    deadline: deadline === null ? null : toDate(deadline),
    endedAt: endedAt === null ? null : toDate(endedAt),
    message: messageRef === null || messageAt === null ? null : { ref: messageRef, at: toDate(messageAt) },
  };
}

/** Set in the games of a challenge or a match. */
export const roundOf = ({ series }: Game): Partial<RoundSeries> => series ?? {};

export function playerIdsOf({ starter, moves }: Game): string[] {
  return [...new Set([starter.id, ...moves.flatMap(({ by }) => (by ? [by.id] : []))])];
}
