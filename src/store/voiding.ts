// Taking results back: a round's, or a member's.
import { laddersOf } from './standings.js';
import type { Db, Transaction } from './store.js';

async function takeBackResults(tx: Transaction, challengeId: string, slot: string): Promise<void> {
  const where = { source: { challengeId, slot } };
  const ranked = await tx.result.findMany({ where: { ...where, rankedPoints: { gt: 0 } } });
  const losses = ranked.flatMap(({ serverId, userId, season, rankedPoints: lost, ...result }) =>
    laddersOf(result).map((ladder) => ({ serverId, userId, season, ladder, lost })),
  );
  // Nobody with no points has a place.
  await tx.$executeRaw`
    WITH loss AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(losses)}::json) given("serverId" text, "userId" text, season int, ladder text, lost int)),
    emptied AS (
      DELETE FROM "Standing" own USING loss WHERE points <= lost
        AND (own."serverId", own."userId", own.season, own.ladder) = (loss."serverId", loss."userId", loss.season, loss.ladder))
    UPDATE "Standing" own SET points = points - lost FROM loss WHERE points > lost
      AND (own."serverId", own."userId", own.season, own.ladder) = (loss."serverId", loss."userId", loss.season, loss.ladder)`;
  await tx.result.deleteMany({ where });
}

/** Leaves a round counting for nobody. It can be repeated, for a game that began meanwhile. */
export function voidRound(db: Db, challengeId: string, round: number, slot: string, at: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`
      UPDATE "Challenge" SET voided = array_append(array_remove(voided, ${round}::int), ${round}::int), "wakeAt" = ${at} WHERE id = ${challengeId}`;
    // So that no game ends between its score being taken back and its being stopped.
    await tx.$executeRaw`SELECT FROM "Game" WHERE "challengeId" = ${challengeId} AND slot = ${slot} FOR NO KEY UPDATE`;
    await takeBackResults(tx, challengeId, slot);
    await tx.$executeRaw`
      UPDATE "Entrant" own SET points = points - score, won = won - (score > 0)::int, finished = finished - 1 FROM "Game" game
      WHERE (game."challengeId", slot) = (${challengeId}, ${slot}) AND score IS NOT NULL
        AND (own."challengeId", "userId") = (${challengeId}, "ownerId")`;
    await tx.$executeRaw`
      UPDATE "Game" SET stop = 'voided', score = NULL, "endedAt" = coalesce("endedAt", ${at}), "wakeAt" = NULL, version = version + 1
      WHERE "challengeId" = ${challengeId} AND slot = ${slot}`;
  });
}

/** Stops the rounds that a member has open, in one challenge or in all. */
export async function voidOpenRounds(
  db: Db | Transaction,
  { challengeId, ...owner }: { serverId: string; ownerId: string; challengeId?: string },
  at: Date,
): Promise<void> {
  await db.game.updateMany({
    where: { ...owner, challengeId: challengeId ?? { not: null }, endedAt: null },
    data: { stop: 'voided', endedAt: at, wakeAt: null, version: { increment: 1 } },
  });
}

/** Their games stay, so that this gives no second attempt at anything. */
export function removeMemberResults(db: Db, serverId: string, userId: string, at: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    await voidOpenRounds(tx, { serverId, ownerId: userId }, at);
    await tx.game.updateMany({
      where: { serverId, ownerId: userId, score: { not: null }, challengeId: { not: null } },
      data: { score: null, stop: 'voided' },
    });
    await tx.member.deleteMany({ where: { serverId, userId } });
    await tx.challenge.updateMany({
      where: { serverId, deadline: { gt: at }, entrants: { some: { userId } } },
      data: { wakeAt: at },
    });
    await tx.entrant.deleteMany({ where: { userId, challenge: { serverId } } });
  });
}
