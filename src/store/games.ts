import { createHash } from 'node:crypto';
import type { Day } from '../base/calendar.js';
import type { Clock } from '../base/clock.js';
import type { Scope } from '../screen/app.js';
import { GRADED } from './challenges.js';
import { enter } from './entrants.js';
import { type GameChange, type GameRow, playerIdsOf, roundOf, type StoredGame, toGame } from './game-records.js';
import { Prisma } from './generated/client.js';
import type { Sighting } from './members.js';
import { batched, batchedRows, type Db, type Transaction, within } from './store.js';

type Attempt = Pick<StoredGame, 'serverId' | 'ownerId' | 'attempt'>;

/** What is kept of a deleted player's one go at a daily or a challenge, so that they do not get another. */
export const attemptHash = (serverId: string, userId: string, attempt: string): string =>
  createHash('sha256').update([serverId, userId, attempt].join('\n')).digest('base64url');

/** Until the transaction ends. Without it, an attempt could start during a deletion, which would not mark it as spent. */
export async function lockAttempts(tx: Transaction, ...userIds: string[]): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(id, 0)) FROM unnest(${userIds.toSorted()}::text[]) id`;
}

/** Says of each whether it is spent. */
export async function areSpent(tx: Db | Transaction, attempts: readonly Attempt[]): Promise<boolean[]> {
  const hashes = attempts.map(({ serverId, ownerId, attempt }) => attemptHash(serverId, ownerId, attempt ?? ''));
  const spent = await tx.$queryRaw<
    { hash: string }[]
  >`SELECT hash FROM "SpentAttempt" WHERE hash = ANY(${hashes}::text[])`;
  return hashes.map((hash) => spent.some((row) => row.hash === hash));
}

export async function spendAttempt(db: Db, { serverId, ownerId, attempt }: Attempt, expiresAt: Date): Promise<void> {
  const data = { hash: attemptHash(serverId, ownerId, attempt ?? ''), expiresAt };
  await db.spentAttempt.createMany({ data, skipDuplicates: true });
}

export async function loadGame(db: Db, id: string): Promise<StoredGame | undefined> {
  const row = await db.game.findUnique({ where: { id } });
  return row ? toGame(row) : undefined;
}

const loadInSlots = batchedRows<{ server: string; owners: readonly string[]; slots: readonly string[] }, GameRow>(
  'server text, owners text[], slots text[]',
  `SELECT game.* FROM unnest(owners) owner, unnest(slots) WITH ORDINALITY listed(one, place),
     LATERAL (SELECT * FROM "Game" WHERE ("serverId", "ownerId", slot) = (server, owner, one) OFFSET 0) game
   ORDER BY place`,
);

/** In the order of `slots`. */
export async function loadGamesInSlots(
  db: Db,
  server: string,
  owners: string[],
  slots: string[],
): Promise<StoredGame[]> {
  return (await loadInSlots(db, { server, owners, slots })).map(toGame);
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

/** A new game, and the pass through its pool in which its owner meets its words. */
export type Start = GameChange & { readonly pass?: number };

// By hand, since Prisma compiles a `createMany` anew each time, and that costs more than running it.
const INSERT = `
  WITH created AS (
    INSERT INTO "Game" (${COLUMNS}) SELECT ${COLUMNS} FROM json_populate_recordset(NULL::"Game", $1::json)
    ORDER BY "ownerId", slot ON CONFLICT DO NOTHING RETURNING id, "serverId", "ownerId", secrets),
  seen AS (
    INSERT INTO "Seen" ("serverId", "ownerId", word, pass)
    SELECT "serverId", "ownerId", secret->>'word', max(($2::jsonb->>id)::int) FROM created, jsonb_array_elements(secrets) secret
    WHERE $2::jsonb->>id IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT ("serverId", "ownerId", word) DO UPDATE SET pass = GREATEST("Seen".pass, EXCLUDED.pass))
  SELECT id FROM created`;

/** Says of each whether it was inserted. One whose slot is taken is left out. */
export async function insertGames(db: Db | Transaction, starts: readonly Start[]): Promise<boolean[]> {
  const passes = JSON.stringify(Object.fromEntries(starts.map(({ game, pass }) => [game.id, pass])));
  const created = await db.$queryRawUnsafe<{ id: string }[]>(INSERT, JSON.stringify(starts.map(toRow)), passes);
  return starts.map(({ game }) => created.some(({ id }) => id === game.id));
}

/** `spent` if the player had their one attempt and deleted their data, and `deleted` if its challenge has just been. */
type Insertion = 'created' | 'taken' | 'spent' | 'deleted';

async function insertUnlessSpent(tx: Transaction, starts: readonly Start[]): Promise<Insertion[]> {
  await lockAttempts(tx, ...starts.map(({ game }) => game.ownerId));
  const spent = await areSpent(
    tx,
    starts.map(({ game }) => game),
  );
  const allowed = starts.filter((_, turn) => !spent[turn]);
  const created = await insertGames(tx, allowed);
  return starts.map((start) =>
    allowed.includes(start) ? (created[allowed.indexOf(start)] ? 'created' : 'taken') : 'spent',
  );
}

const insertFree = batched(insertGames);
const insertAttempt = batched((db, starts: readonly Start[]) => db.$transaction((tx) => insertUnlessSpent(tx, starts)));

async function insert(db: Db, start: Start, player: Sighting): Promise<Insertion> {
  const { game } = start;
  const { challengeId } = roundOf(game);
  if (game.attempt === null) return (await insertFree(db, start)) ? 'created' : 'taken';
  if (challengeId === undefined) return insertAttempt(db, start);
  return db.$transaction(async (tx) => {
    await lockAttempts(tx, game.ownerId);
    if ((await tx.$executeRaw`SELECT FROM "Challenge" WHERE id = ${challengeId} FOR KEY SHARE`) === 0) return 'deleted';
    const [insertion = 'taken'] = await insertUnlessSpent(tx, [start]);
    if (insertion === 'created') await enter(tx, challengeId, player, { ref: game.message?.ref });
    return insertion;
  });
}

/** Gives the game that got to its slot first, if there is one. */
export async function createGame(
  db: Db,
  start: Start,
  player: Sighting,
): Promise<Exclude<Insertion, 'taken'> | StoredGame> {
  const insertion = await insert(db, start, player);
  if (insertion !== 'taken') return insertion;
  const { serverId, ownerId, slot } = start.game;
  const [holder] = await loadGamesInSlots(db, serverId, [ownerId], [slot ?? '']);
  return holder ?? createGame(db, start, player);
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

/** Lets a player share these games again. */
export async function unshare(db: Db, serverId: string, ownerId: string, slots: string[]): Promise<void> {
  await db.game.updateMany({ where: { serverId, ownerId, slot: { in: slots } }, data: { shared: false } });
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

/** Has a day's unfinished games close by `deadline`, if they had longer. */
export async function hastenDailies(db: Db, serverId: string, day: Day, deadline: Date): Promise<void> {
  await db.game.updateMany({
    where: { serverId, attempt: day, endedAt: null, deadline: { gt: deadline } },
    data: { deadline, dueAt: deadline, version: { increment: 1 } },
  });
}
