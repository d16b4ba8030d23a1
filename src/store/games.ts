import { createHash } from 'node:crypto';
import type { Clock } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import { GRADED } from './challenges.js';
import { enter } from './entrants.js';
import { type GameChange, playerIdsOf, roundOf, type StoredGame, toGame } from './game-records.js';
import { Prisma } from './generated/client.js';
import type { Sighting } from './members.js';
import { type Db, type Transaction, within } from './store.js';

type Attempt = Pick<StoredGame, 'serverId' | 'ownerId' | 'attempt'>;

/** What is kept of a deleted player's one go at a daily or a challenge, so that they do not get another. */
export const attemptHash = (serverId: string, userId: string, attempt: string): string =>
  createHash('sha256').update([serverId, userId, attempt].join('\n')).digest('base64url');

/** Until the transaction ends. Without it, an attempt could start during a deletion, which would not mark it as spent. */
export async function lockAttempts(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${userId}, 0))`;
}

export async function isSpent(tx: Db | Transaction, { serverId, ownerId, attempt }: Attempt): Promise<boolean> {
  if (attempt === null) return false;
  return (await tx.spentAttempt.findUnique({ where: { hash: attemptHash(serverId, ownerId, attempt) } })) !== null;
}

export async function spendAttempt(db: Db, { serverId, ownerId, attempt }: Attempt, expiresAt: Date): Promise<void> {
  const data = { hash: attemptHash(serverId, ownerId, attempt ?? ''), expiresAt };
  await db.spentAttempt.createMany({ data, skipDuplicates: true });
}

export async function loadGame(db: Db, id: string): Promise<StoredGame | undefined> {
  const row = await db.game.findUnique({ where: { id } });
  return row ? toGame(row) : undefined;
}

export async function loadGamesInSlots(
  db: Db,
  serverId: string,
  ownerIds: string[],
  slots: string[],
): Promise<StoredGame[]> {
  return (await db.game.findMany({ where: { serverId, ownerId: { in: ownerIds }, slot: { in: slots } } })).map(toGame);
}

function toRow({ game, at, dueAt }: GameChange): Record<Prisma.GameScalarFieldEnum, unknown> {
  const { kind, variant, audience, format, message, ...columns } = game;
  return {
    kind: kind.name,
    variant: variant.name,
    audience: audience.name,
    format: format.name,
    playerIds: playerIdsOf(game),
    challengeId: roundOf(game).challengeId,
    shared: false,
    touchedAt: at,
    dueAt,
    messageRef: message?.ref,
    messageAt: message?.at,
    ...columns,
  };
}

const COLUMNS = Object.values(Prisma.GameScalarFieldEnum)
  .map((name) => `"${name}"`)
  .join();

// By hand, since Prisma compiles a `createMany` anew each time, and that costs more than running it.
const INSERT = `
  INSERT INTO "Game" (${COLUMNS}) SELECT ${COLUMNS} FROM json_populate_recordset(NULL::"Game", $1::json)
  ON CONFLICT DO NOTHING`;

/** Says how many were new. One whose slot is taken is left out. */
export function insertGames(db: Db | Transaction, games: readonly GameChange[]): Promise<number> {
  return db.$executeRawUnsafe(INSERT, JSON.stringify(games.map(toRow)));
}

async function insertOrFindHolder(db: Db | Transaction, change: GameChange): Promise<'created' | StoredGame> {
  const { serverId, ownerId, slot } = change.game;
  for (;;) {
    if ((await insertGames(db, [change])) === 1) return 'created';
    const holder = await db.game.findFirst({ where: { serverId, ownerId, slot } });
    if (holder) return toGame(holder);
  }
}

/**
 * Gives the game that got to its slot first, if there is one. It is `spent` if the player had their one attempt and
 * deleted their data, and `deleted` if its challenge has just been.
 */
export function createGame(
  db: Db,
  change: GameChange,
  player: Sighting,
): Promise<'created' | 'spent' | 'deleted' | StoredGame> {
  const { game } = change;
  if (game.attempt === null) return insertOrFindHolder(db, change);
  return db.$transaction(async (tx) => {
    await lockAttempts(tx, game.ownerId);
    if (await isSpent(tx, game)) return 'spent';
    const { challengeId } = roundOf(game);
    if (challengeId === undefined) return insertOrFindHolder(tx, change);

    if ((await tx.$executeRaw`SELECT FROM "Challenge" WHERE id = ${challengeId} FOR KEY SHARE`) === 0) return 'deleted';
    const outcome = await insertOrFindHolder(tx, change);
    if (outcome === 'created') await enter(tx, challengeId, player, { ref: game.message?.ref });
    return outcome;
  });
}

export async function hasGradedRoundOpen(db: Db, serverId: string, ownerId: string, at: Date): Promise<boolean> {
  const where = { serverId, ownerId, endedAt: null, deadline: { gt: at }, challenge: GRADED };
  return (await db.game.count({ where })) > 0;
}

/** Whether anybody has guessed in these games of a challenge. */
export async function hasGuesses(db: Db, challengeId: string, games: Prisma.GameWhereInput): Promise<boolean> {
  const where = { ...games, challengeId, NOT: { moves: { equals: [] } } };
  return (await db.game.findFirst({ where, select: { id: true } })) !== null;
}

export async function touchGame(db: Db, id: string, at: Date): Promise<void> {
  await db.game.updateMany({ where: { id }, data: { touchedAt: at } });
}

/** The new version makes a move under way reload, so that it does not write the old message back. */
export async function setGameMessage(db: Db, id: string, ref: string, at: Date): Promise<StoredGame> {
  const data = { messageRef: ref, messageAt: at, touchedAt: at, version: { increment: 1 } };
  return toGame(await db.game.update({ where: { id }, data }));
}

/** False if it was already so. */
export async function setShared(db: Db, id: string, shared: boolean): Promise<boolean> {
  return (await db.game.updateMany({ where: { id, shared: !shared }, data: { shared } })).count === 1;
}

/**
 * Latest first, so that a countdown that has just ended does not wait behind the night's daily games. It leaves out
 * those that only a jump of the clock has made due.
 */
export function gamesDue(
  db: Db,
  clock: Clock,
  scope: Scope,
  limit: number,
): Promise<Pick<StoredGame, 'id' | 'serverId' | 'ownerId'>[]> {
  const now = clock.now();
  const { trusted = now, jumpedTo = now } = clock.jump?.() ?? {};
  return db.$queryRaw`
    SELECT id, "serverId", "ownerId" FROM "Game"
    WHERE "dueAt" <= ${now} AND ${within(scope, 'serverId')} AND ("dueAt" <= ${trusted} OR "startedAt" >= ${jumpedTo}
      OR (SELECT coalesce("runningAt" >= ${jumpedTo}, true) FROM "Match" WHERE "Match"."challengeId" = "Game"."challengeId"))
    ORDER BY "dueAt" DESC LIMIT ${limit}`;
}
