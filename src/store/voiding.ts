// Taking results back: a round's, a challenge's or a member's.
import { NOBODY } from '../games/rules.js';
import { type Challenge, roundSlot } from './challenges.js';
import { rememberAnswers } from './entrants.js';
import { roundOf } from './game-records.js';
import type { Prisma, Result } from './generated/client.js';
import type { Restrictions, Sighting } from './members.js';
import { standingsChanged } from './posts.js';
import { IS_RANKED, laddersOf } from './standings.js';
import type { Db, Transaction } from './store.js';

/** Adds these results' points to the rankings, or takes them away. */
async function moveStandings(tx: Transaction, results: readonly Result[], sign: 1 | -1): Promise<void> {
  const changes = results.flatMap(({ serverId, userId, season, rankedPoints, ...result }) =>
    laddersOf(result).map((ladder) => ({ serverId, userId, season, ladder, points: sign * rankedPoints })),
  );
  await tx.$executeRaw`
    INSERT INTO "Standing" AS own ("serverId", "userId", season, ladder, points)
    SELECT "serverId", "userId", season, ladder, sum(points) FROM json_to_recordset(${JSON.stringify(changes)}::json)
      given("serverId" text, "userId" text, season int, ladder text, points int)
    WHERE ${IS_RANKED} GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT ("serverId", "userId", season, ladder) DO UPDATE SET points = own.points + EXCLUDED.points`;
  const serverId = results[0]?.serverId ?? '';
  // Nobody with no points has a place.
  await tx.standing.deleteMany({
    where: { serverId, userId: { in: results.map(({ userId }) => userId) }, points: { lte: 0 } },
  });
  await standingsChanged(tx, serverId);
}

/** Has results count or not, and moves the rankings with them. Those that are already so, or struck, are left alone. */
export async function setResultsVoided(
  tx: Transaction,
  results: Prisma.ResultWhereInput,
  voided: boolean,
): Promise<void> {
  const where = { ...results, voided: !voided, struck: false };
  await moveStandings(tx, await tx.result.updateManyAndReturn({ where, data: { voided } }), voided ? -1 : 1);
}

export async function rebuildStandings(tx: Transaction, member: { serverId: string; userId: string }): Promise<void> {
  await tx.standing.deleteMany({ where: member });
  await moveStandings(tx, await tx.result.findMany({ where: { ...member, voided: false } }), 1);
}

/** A member's latest results, with those that an editor has struck. */
export function loadRecentResults(
  db: Db,
  serverId: string,
  userId: string,
  skip: number,
  take: number,
): Promise<Result[]> {
  const where = { serverId, userId, OR: [{ voided: false }, { struck: true }] };
  return db.result.findMany({ where, orderBy: [{ day: 'desc' }, { endedAt: 'desc' }], skip, take });
}

/** Voids one result by itself, or takes that back. It stays voided for as long as its round is. */
export function setStruck(
  db: Db,
  result: Pick<Result, 'serverId' | 'userId' | 'gameId'>,
  struck: boolean,
): Promise<void> {
  return db.$transaction(async (tx) => {
    if (struck) await setResultsVoided(tx, result, true);
    await tx.result.updateMany({ where: result, data: { struck } });
    const game = await tx.game.findUnique({ where: { id: result.gameId }, select: { series: true, challenge: true } });
    const isRoundVoided = game?.challenge?.voided.includes(roundOf(game).round ?? 0);
    if (!struck && !isRoundVoided) await setResultsVoided(tx, result, false);
  });
}

/** Their standings are made again from their results, which go on being kept while they are out of the rankings. */
export function restrict(db: Db, serverId: string, userId: string, changes: Partial<Restrictions>): Promise<void> {
  const member = { serverId, userId };
  return db.$transaction(async (tx) => {
    const create = { ...member, name: NOBODY.name, ...changes };
    await tx.member.upsert({ where: { serverId_userId: member }, create, update: changes });
    if (changes.isUnranked !== undefined) await rebuildStandings(tx, member);
  });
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
        AND (${voided} OR finished < ${challenge.rounds.length}::int - cardinality(ARRAY(SELECT DISTINCT unnest(excused || ${challenge.voided}::int[]))))`;
    await tx.$executeRaw`
      UPDATE "Entrant" own SET sitting = NULL, (points, finished) = (
        SELECT coalesce(sum(score), 0), count(score) FROM "Game"
        WHERE ("serverId", "ownerId") = (${serverId}, own."userId") AND "challengeId" = ${id}
          AND NOT (series->>'round')::int = ANY((SELECT voided FROM "Challenge" WHERE id = ${id})::int[]))
      WHERE "challengeId" = ${id}`;
  });
}

/** With its games, results, points and second sittings. */
export function deleteChallenge(db: Db, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    // So that no game begins or ends between the points being taken back and its being deleted.
    const found = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Challenge" WHERE id = ${id} OR "retakeOf" = ${id} ORDER BY id FOR UPDATE`;
    const ids = found.map((challenge) => challenge.id);
    await tx.$executeRaw`SELECT FROM "Game" WHERE "challengeId" = ANY(${ids}::text[]) FOR UPDATE`;
    await setResultsVoided(tx, { source: { challengeId: { in: ids } } }, true);
    await tx.challenge.deleteMany({ where: { id: { in: ids } } });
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
    await rememberAnswers(tx, user.id, serverId);
    await voidOpenRounds(tx, { serverId, ownerId: user.id }, at);
    await tx.game.updateMany({
      where: { serverId, ownerId: user.id, score: { not: null }, challengeId: { not: null } },
      data: { score: null, stop: 'voided' },
    });
    const create = { ...member, name: user.name, clearedAt: at };
    await tx.member.upsert({ where: { serverId_userId: member }, create, update: { clearedAt: at } });
    await tx.result.deleteMany({ where: member });
    await tx.standing.deleteMany({ where: member });
    await standingsChanged(tx, serverId);
    await tx.challenge.updateMany({
      where: { serverId, closedAt: null, entrants: { some: { userId: user.id } } },
      data: { dueAt: at },
    });
    await tx.entrant.deleteMany({ where: { userId: user.id, challenge: { serverId } } });
  });
}
