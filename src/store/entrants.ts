// A challenge's players, with running totals: adding up their games would slow every screen as the crowd grows.
import type { Player } from '../games/rules.js';
import type { Game } from '../play/game.js';
import { type Challenge, roundSlots } from './challenges.js';
import { recordMember, type Sighting, withDistinctNames } from './members.js';
import { type Place, withPlaces } from './standings.js';
import type { Db, Transaction } from './store.js';

export interface Entrant extends Place {
  /** In rounds. */
  readonly won: number;
  readonly finished: number;
}

/** What one pupil did in an activity, by round. */
export interface Sitting {
  readonly won: readonly number[];
  /** Won, lost or given up, rather than left to the clock. */
  readonly finished: readonly number[];
  /** Begun before they joined a match, or voided while they could still have played it. */
  readonly excused: readonly number[];
  readonly hasAnswered: boolean;
}

const select = { userId: true, name: true, points: true, won: true, finished: true } as const;

/** `waiting` names the message that shows them a match and, if they wait for one, the round to be dealt onto it. */
export async function enter(
  tx: Transaction,
  challengeId: string,
  sighting: Sighting,
  waiting?: { readonly round?: number; readonly ref?: string },
): Promise<void> {
  const { id, name } = sighting.user;
  await recordMember(tx, sighting);
  await tx.$executeRaw`
    INSERT INTO "Entrant" ("challengeId", "userId", name, "waitingFor", "waitingRef", excused)
    SELECT id, ${id}, ${name}, ${waiting?.round ?? null}, ${waiting?.ref ?? null},
      coalesce((SELECT ARRAY(SELECT generate_series(1, round)) FROM "Match" WHERE "challengeId" = id), voided)
    FROM "Challenge" WHERE id = ${challengeId}
    ON CONFLICT ("challengeId", "userId") DO UPDATE
      SET name = EXCLUDED.name, "waitingFor" = EXCLUDED."waitingFor", "waitingRef" = EXCLUDED."waitingRef"`;
}

/** A timed round's board then waits for the next. */
export async function addRound(
  tx: Transaction,
  challengeId: string,
  round: number,
  { ownerId, score, message }: Game,
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Entrant" SET points = points + ${score ?? 0}, won = won + ${score ? 1 : 0}, finished = finished + 1,
      "waitingFor" = ${message ? round + 1 : null}, "waitingRef" = ${message?.ref ?? null}
    WHERE ("challengeId", "userId") = (${challengeId}, ${ownerId})`;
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
  return withPlaces(
    await withDistinctNames(db, serverId, rows),
    skip,
    skip > 0 && rows[0] ? await placeFor(db, challengeId, rows[0].points) : 1,
  );
}

export async function loadEntrant(db: Db, challengeId: string, userId: string): Promise<Entrant | undefined> {
  const row = await db.entrant.findUnique({ where: { challengeId_userId: { challengeId, userId } }, select });
  return row ? { ...row, place: await placeFor(db, challengeId, row.points) } : undefined;
}

export async function loadPoints(db: Db, challengeId: string, userId: string): Promise<number> {
  const where = { challengeId_userId: { challengeId, userId } };
  return (await db.entrant.findUnique({ where, select: { points: true } }))?.points ?? 0;
}

/** How many rounds a player has finished, in each of these challenges that they have begun. */
export async function loadRoundsFinished(db: Db, userId: string, challengeIds: string[]): Promise<Map<string, number>> {
  const rows = await db.entrant.findMany({ where: { userId, challengeId: { in: challengeIds } } });
  return new Map(rows.map(({ challengeId, finished }) => [challengeId, finished]));
}

/** What each of these entrants did in each round. */
export function loadSittings(
  db: Db,
  challenge: Challenge,
  userIds: readonly string[],
): Promise<(Sitting & { userId: string })[]> {
  return db.$queryRaw`
    SELECT "userId", excused || coalesce(cancelled, '{}') AS excused, coalesce(rounds.won, '{}') AS won,
      coalesce(rounds.finished, '{}') AS finished, coalesce(answered, false) AS "hasAnswered"
    FROM "Entrant", LATERAL (
      SELECT array_agg(round) FILTER (WHERE score > 0) AS won, array_agg(round) FILTER (WHERE stop = 'voided') AS cancelled,
        array_agg(round) FILTER (WHERE score IS NOT NULL AND stop IS DISTINCT FROM 'timedOut') AS finished,
        bool_or(moves <> '[]' OR stop = 'gaveUp') AS answered
      FROM unnest(${roundSlots(challenge)}::text[]) WITH ORDINALITY given(one, place), LATERAL (
        SELECT place::int AS round, score, stop, moves FROM "Game"
        WHERE ("serverId", "ownerId", slot) = (${challenge.serverId}, "userId", one) OFFSET 0) game) rounds
    WHERE "challengeId" = ${challenge.id} AND "userId" = ANY(${userIds}::text[])`;
}

/** Has the round dealt to everyone, whether or not they played the last. */
export async function awaitRound(db: Db, challengeId: string, round: number): Promise<void> {
  await db.entrant.updateMany({ where: { challengeId, waitingRef: { not: null } }, data: { waitingFor: round } });
}

export interface Waiting extends Player {
  readonly ref: string;
}

export function loadWaiting(db: Db, challengeId: string, round: number): Promise<Pick<Waiting, 'ref'>[]> {
  return db.$queryRaw`SELECT "waitingRef" AS ref FROM "Entrant" WHERE "challengeId" = ${challengeId} AND "waitingFor" <= ${round}`;
}

/** Those who wait for this round or an earlier one. They then wait no longer. */
export function takeWaiting(tx: Transaction, challengeId: string, round: number): Promise<Waiting[]> {
  return tx.$queryRaw`
    UPDATE "Entrant" SET "waitingFor" = NULL WHERE "challengeId" = ${challengeId} AND "waitingFor" <= ${round}
    RETURNING "userId" AS id, name, "waitingRef" AS ref`;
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
