// Taking results back: a round's, a challenge's or a member's.
import { type Challenge, roundSlot } from './challenges.js';
import type { Prisma } from './generated/client.js';
import type { Sighting } from './members.js';
import { laddersOf } from './standings.js';
import type { Db, Transaction } from './store.js';

/** Has results count or not, and moves the rankings with them. Those that are already so are left alone. */
export async function setResultsVoided(
  tx: Transaction,
  results: Prisma.ResultWhereInput,
  voided: boolean,
): Promise<void> {
  const changed = await tx.result.updateManyAndReturn({ where: { ...results, voided: !voided }, data: { voided } });
  const sign = voided ? -1 : 1;
  const changes = changed.flatMap(({ serverId, userId, season, rankedPoints, ...result }) =>
    laddersOf(result).map((ladder) => ({ serverId, userId, season, ladder, points: sign * rankedPoints })),
  );
  await tx.$executeRaw`
    INSERT INTO "Standing" AS own ("serverId", "userId", season, ladder, points)
    SELECT "serverId", "userId", season, ladder, sum(points) FROM json_to_recordset(${JSON.stringify(changes)}::json)
      given("serverId" text, "userId" text, season int, ladder text, points int)
    GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT ("serverId", "userId", season, ladder) DO UPDATE SET points = own.points + EXCLUDED.points`;
  // Nobody with no points has a place.
  const members = { serverId: changed[0]?.serverId ?? '', userId: { in: changed.map(({ userId }) => userId) } };
  await tx.standing.deleteMany({ where: { ...members, points: { lte: 0 } } });
}

/** Stops the round's open games, or lets them go on if the challenge is still open. */
async function setGamesSuspended(tx: Transaction, id: string, round: number, voided: boolean, at: Date): Promise<void> {
  const slot = roundSlot(id, round);
  if (voided) {
    await tx.game.updateMany({
      where: { challengeId: id, slot, endedAt: null },
      data: { stop: 'suspended', endedAt: at, dueAt: null, version: { increment: 1 } },
    });
  } else {
    await tx.$executeRaw`
      UPDATE "Game" game SET stop = NULL, "endedAt" = NULL, "dueAt" = game.deadline, version = version + 1 FROM "Challenge" open
      WHERE open.id = "challengeId" AND open.id = ${id} AND "closedAt" IS NULL AND open.deadline > ${at}
        AND slot = ${slot} AND stop = 'suspended'`;
  }
}

/**
 * Has a round count for nobody, or count again. It can be repeated, for a game that began meanwhile. It locks games
 * before entrants, as a last move does, so that the two cannot deadlock.
 */
export function setRoundVoided(db: Db, challenge: Challenge, round: number, voided: boolean, at: Date): Promise<void> {
  const { id, serverId } = challenge;
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE "Challenge" SET voided = array_remove(voided, ${round}::int) || ${voided ? [round] : []}::int[], "dueAt" = ${at} WHERE id = ${id}`;
    await setGamesSuspended(tx, id, round, voided, at);
    await setResultsVoided(tx, { source: { challengeId: id, slot: roundSlot(id, round) } }, voided);
    // A round that ends now either gets in before this lock, and is counted below, or adds itself afterwards.
    await tx.$executeRaw`SELECT FROM "Entrant" WHERE "challengeId" = ${id} ORDER BY "userId" FOR NO KEY UPDATE`;
    // Whoever has been told that they finished stays excused. The others will be dealt the round as usual.
    await tx.$executeRaw`
      UPDATE "Entrant" SET excused = array_remove(excused, ${round}::int) || ${voided ? [round] : []}::int[] FROM "Challenge"
      WHERE id = "challengeId" AND id = ${id} AND "closedAt" IS NULL AND deadline > ${at} AND ${!challenge.match}
        AND (${voided} OR finished < ${challenge.rounds.length - challenge.voided.length})`;
    await tx.$executeRaw`
      UPDATE "Entrant" own SET (points, finished) = (
        SELECT coalesce(sum(score), 0), count(score) FROM "Game"
        WHERE ("serverId", "ownerId") = (${serverId}, own."userId") AND "challengeId" = ${id}
          AND NOT (series->>'round')::int = ANY((SELECT voided FROM "Challenge" WHERE id = ${id})::int[]))
      WHERE "challengeId" = ${id}`;
  });
}

/** With its games, results and points. */
export function deleteChallenge(db: Db, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    // So that no game begins or ends between the points being taken back and its being deleted.
    await tx.$executeRaw`SELECT FROM "Challenge" WHERE id = ${id} FOR UPDATE`;
    await tx.$executeRaw`SELECT FROM "Game" WHERE "challengeId" = ${id} FOR UPDATE`;
    await setResultsVoided(tx, { source: { challengeId: id } }, true);
    await tx.challenge.deleteMany({ where: { id } });
  });
}

/** Stops for good the rounds that a member has open, in one challenge or in all. */
export async function voidOpenRounds(
  db: Db | Transaction,
  { challengeId, ...owner }: { serverId: string; ownerId: string; challengeId?: string },
  at: Date,
): Promise<void> {
  await db.game.updateMany({
    where: { ...owner, challengeId: challengeId ?? { not: null }, score: null },
    data: { stop: 'voided', endedAt: at, dueAt: null, version: { increment: 1 } },
  });
}

/** Their games stay, so that this gives no second attempt at anything. */
export function removeMemberResults(db: Db, { serverId, user, at }: Sighting): Promise<void> {
  const member = { serverId, userId: user.id };
  return db.$transaction(async (tx) => {
    await voidOpenRounds(tx, { serverId, ownerId: user.id }, at);
    await tx.game.updateMany({
      where: { serverId, ownerId: user.id, score: { not: null }, challengeId: { not: null } },
      data: { score: null, stop: 'voided' },
    });
    const create = { ...member, name: user.name, clearedAt: at };
    await tx.member.upsert({ where: { serverId_userId: member }, create, update: { clearedAt: at } });
    await tx.result.deleteMany({ where: member });
    await tx.standing.deleteMany({ where: member });
    await tx.challenge.updateMany({
      where: { serverId, closedAt: null, entrants: { some: { userId: user.id } } },
      data: { dueAt: at },
    });
    await tx.entrant.deleteMany({ where: { userId: user.id, challenge: { serverId } } });
  });
}
