import type { Game, Setup } from '../play/game.js';
import type { Game as Row } from './generated/client.js';

/** A round is `suspended` while an editor has it voided, and `voided` when its player is out of it for good. */
export type Stop = 'gaveUp' | 'timedOut' | 'suspended' | 'voided';

/** A game as the store gives it, with its setup by name. */
export type StoredGame = Omit<Game, keyof Setup> & Readonly<Record<keyof Setup, string>>;

/** What each of a challenge's games stores. */
export interface RoundSeries {
  readonly challengeId: string;
  readonly round: number;
  readonly rounds: number;
}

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
