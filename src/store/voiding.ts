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
  const changes = changed.flatMap(({ serverId, userId, season, rankedPoints, ...result }) =>
    laddersOf(result).map((ladder) => ({
      serverId,
      userId,
      season,
      ladder,
      points: voided ? -rankedPoints : rankedPoints,
    })),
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

async function suspendRound(tx: Transaction, challengeId: string, round: number, at: Date): Promise<void> {
  const slot = roundSlot(challengeId, round);
  await tx.$executeRaw`
    UPDATE "Entrant" SET excused = excused || ${round}::int FROM "Challenge"
    WHERE id = "challengeId" AND id = ${challengeId} AND "closedAt" IS NULL AND deadline > ${at}
      AND NOT EXISTS (SELECT FROM "Match" WHERE "challengeId" = id)`;
  await tx.game.updateMany({
    where: { challengeId, slot, endedAt: null },
    data: { stop: 'suspended', endedAt: at, wakeAt: null, version: { increment: 1 } },
  });
}

async function resumeRound(tx: Transaction, challengeId: string, round: number, at: Date): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Game" game SET stop = NULL, "endedAt" = NULL, "wakeAt" = game.deadline, version = version + 1 FROM "Challenge" open
    WHERE open.id = "challengeId" AND open.id = ${challengeId} AND "closedAt" IS NULL AND open.deadline > ${at}
      AND slot = ${roundSlot(challengeId, round)} AND stop = 'suspended'`;
}

/** Has a round count for nobody, or count again. It can be repeated, for a game that began meanwhile. */
export function setRoundVoided(
  db: Db,
  { id, serverId }: Challenge,
  round: number,
  voided: boolean,
  at: Date,
): Promise<void> {
  const games = { challengeId: id, slot: roundSlot(id, round) };
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE "Challenge" SET voided = array_remove(voided, ${round}::int) || ${voided ? [round] : []}::int[], "wakeAt" = ${at} WHERE id = ${id}`;
    await (voided ? suspendRound : resumeRound)(tx, id, round, at);
    await setResultsVoided(tx, { source: games }, voided);
    // A round that ends now either gets in before this lock, and is counted below, or adds itself afterwards.
    await tx.$executeRaw`SELECT FROM "Entrant" WHERE "challengeId" = ${id} ORDER BY "userId" FOR NO KEY UPDATE`;
    await tx.$executeRaw`
      UPDATE "Entrant" own SET (points, won, finished) = (
        SELECT coalesce(sum(score), 0), count(*) FILTER (WHERE score > 0), count(score) FROM "Game"
        WHERE ("serverId", "ownerId") = (${serverId}, own."userId") AND "challengeId" = ${id}
          AND NOT (series->>'round')::int = ANY((SELECT voided FROM "Challenge" WHERE id = ${id})::int[]))
      WHERE "challengeId" = ${id}`;
  });
}

/** With its games, results and points. */
export function deleteChallenge(db: Db, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    // So that no game ends between the points being taken back and its being deleted.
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
    data: { stop: 'voided', endedAt: at, wakeAt: null, version: { increment: 1 } },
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
      data: { wakeAt: at },
    });
    await tx.entrant.deleteMany({ where: { userId: user.id, challenge: { serverId } } });
  });
}
