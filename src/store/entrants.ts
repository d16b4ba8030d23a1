// A challenge's players, with running totals: adding up their games would slow every screen as the crowd grows.
import type { Challenge } from './challenges.js';
import { type GameRecord, roundOf } from './game-records.js';
import { Prisma } from './generated/client.js';
import { recordMembers, type Sighting, withDistinctNames } from './members.js';
import { type Place, withPlaces } from './standings.js';
import type { Db, Transaction } from './store.js';

export interface Entrant extends Place {
  /** In rounds. */
  readonly finished: number;
}

const select = { userId: true, name: true, points: true, finished: true } as const;

/** A column for a query on one player's games: whether each was won. */
export const WON = Prisma.sql`EXISTS (SELECT FROM "Result" WHERE "gameId" = "Game".id AND won OFFSET 0) AS won`;

/** `waiting` names the message that shows them a match and, if they wait for one, the round to be dealt onto it. */
export async function enter(
  tx: Transaction,
  challengeId: string,
  sighting: Sighting,
  waiting?: { readonly round?: number; readonly ref?: string },
): Promise<void> {
  const { id, name } = sighting.user;
  await recordMembers(tx, [sighting]);
  await tx.$executeRaw`
    INSERT INTO "Entrant" ("challengeId", "userId", name, "waitingFor", "waitingRef", excused)
    SELECT id, ${id}, ${name}, ${waiting?.round ?? null}, ${waiting?.ref ?? null},
      coalesce((SELECT ARRAY(SELECT generate_series(1, round)) FROM "Match" WHERE "challengeId" = id), voided)
    FROM "Challenge" WHERE id = ${challengeId}
    ON CONFLICT ("challengeId", "userId") DO UPDATE
      SET name = EXCLUDED.name, sitting = NULL, "waitingFor" = EXCLUDED."waitingFor", "waitingRef" = EXCLUDED."waitingRef"`;
}

/** Adds those of these ended games that are rounds to their players' totals. A timed round's board then waits for the next. */
export async function addRounds(tx: Transaction, games: readonly GameRecord[]): Promise<void> {
  const rounds = games.flatMap((game) => {
    const { challengeId, round = 0 } = roundOf(game);
    const { ownerId, score, message } = game;
    return challengeId ? { challengeId, ownerId, score, next: message && round + 1, ref: message?.ref } : [];
  });
  if (rounds.length === 0) return;
  await tx.$executeRaw`
    UPDATE "Entrant" own SET points = points + added, finished = finished + ended, sitting = NULL,
      "waitingFor" = next, "waitingRef" = ref
    FROM (
      SELECT "challengeId", "ownerId", sum(coalesce(score, 0)) AS added, count(*) AS ended, max(next) AS next, max(ref) AS ref
      FROM json_to_recordset(${JSON.stringify(rounds)}::json) given("challengeId" text, "ownerId" text, score int, next int, ref text)
      GROUP BY 1, 2 ORDER BY 1, 2) given
    WHERE (own."challengeId", "userId") = (given."challengeId", "ownerId")`;
}

export function countEntrants(db: Db, challengeId: string, withAtLeast = 0): Promise<number> {
  return db.entrant.count({ where: { challengeId, points: { gte: withAtLeast } } });
}

const placeFor = async (db: Db, challengeId: string, points: number): Promise<number> =>
  1 + (await db.entrant.count({ where: { challengeId, points: { gt: points } } }));

/** Best first. */
export async function loadEntrants(
  db: Db,
  { id: challengeId, serverId }: Challenge,
  skip: number,
  take: number,
): Promise<Entrant[]> {
  const orderBy = [{ points: 'desc' as const }, { name: 'asc' as const }, { userId: 'asc' as const }];
  const rows = await db.entrant.findMany({ where: { challengeId }, select, orderBy, skip, take });
  return withPlaces(await withDistinctNames(db, serverId, rows), skip, (points) => placeFor(db, challengeId, points));
}

export async function loadEntrant(db: Db, challengeId: string, userId: string): Promise<Entrant | undefined> {
  const row = await db.entrant.findUnique({ where: { challengeId_userId: { challengeId, userId } }, select });
  return row ? { ...row, place: await placeFor(db, challengeId, row.points) } : undefined;
}

export async function loadPoints(db: Db, challengeId: string, userId: string): Promise<number> {
  const where = { challengeId_userId: { challengeId, userId } };
  return (await db.entrant.findUnique({ where, select: { points: true } }))?.points ?? 0;
}

/** Call it before a pupil's answers go, in one server or all, so that their going excuses nobody who was absent. */
export async function rememberAnswers(tx: Transaction, userId: string, serverId?: string): Promise<void> {
  const answered = { ownerId: userId, OR: [{ stop: 'gaveUp' }, { NOT: { moves: { equals: [] } } }] };
  const isPupil = { authorId: { not: userId }, server: { members: { none: { userId, isManager: true } } } };
  const where = { serverId, ...isPupil, entrants: { some: { userId } }, games: { some: answered } };
  await tx.challenge.updateMany({ where, data: { hadAnswers: true } });
}

/** Has the round dealt to everyone, whether or not they played the last. */
export async function awaitRound(db: Db, challengeId: string, round: number): Promise<void> {
  await db.entrant.updateMany({ where: { challengeId, waitingRef: { not: null } }, data: { waitingFor: round } });
}

/** The messages of those who wait for this round or an earlier one. */
export async function loadWaiting(db: Db, challengeId: string, round: number): Promise<string[]> {
  const waiting = await db.entrant.findMany({ where: { challengeId, waitingFor: { lte: round } } });
  return waiting.flatMap(({ waitingRef }) => waitingRef ?? []);
}

/** Everyone's last message and final place, to the first caller only. */
export function takeFinishers(db: Db, challengeId: string): Promise<{ ref: string; points: number; place: number }[]> {
  return db.$queryRaw`
    UPDATE "Entrant" own SET "waitingFor" = NULL, "waitingRef" = NULL
    FROM (
      SELECT "userId", "waitingRef" AS ref, rank() OVER (ORDER BY points DESC)::int AS place
      FROM "Entrant" WHERE "challengeId" = ${challengeId}) ranked
    WHERE "challengeId" = ${challengeId} AND own."userId" = ranked."userId" AND "waitingRef" IS NOT NULL
    RETURNING ref, points, place`;
}
