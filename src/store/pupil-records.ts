// What two names of one pupil have each done, for deciding what a merge keeps.
import type { Mark } from './activities.js';
import { type Challenge, toChallenge } from './challenges.js';
import type { Db, Transaction } from './store.js';

/** When one name played in a challenge or a match. */
export interface Participation {
  readonly userId: string;
  readonly challenge: Challenge;
  readonly from: Date;
  readonly to: Date;
  /** Tells who was first in a match, whose rounds begin at once for everyone. */
  readonly firstEnd: Date;
}

export interface Records {
  readonly participations: readonly Participation[];
  readonly marks: readonly Mark[];
  readonly retakes: readonly Pick<Challenge, 'id' | 'retakeOf' | 'pupilId'>[];
}

export async function loadRecords(db: Db | Transaction, serverId: string, userIds: string[]): Promise<Records> {
  // A round that was opened and left to the clock ended for its player when it began.
  const spans = await db.$queryRaw<(Omit<Participation, 'challenge'> & { challengeId: string })[]>`
    SELECT "ownerId" AS "userId", "challengeId", min("startedAt") AS "from", min(coalesce("endedAt", deadline)) AS "firstEnd",
      max(CASE WHEN moves = '[]' AND stop = 'timedOut' THEN "startedAt" ELSE coalesce("endedAt", deadline) END) AS "to"
    FROM "Game" WHERE "serverId" = ${serverId} AND "ownerId" = ANY(${userIds}::text[]) AND "challengeId" IS NOT NULL
    GROUP BY 1, 2`;
  const entrants = await db.entrant.findMany({
    where: { userId: { in: userIds } },
    include: { challenge: { include: { match: true } } },
  });
  const participations = entrants.map(({ userId, challengeId, challenge }) => {
    const end = challenge.closedAt ?? challenge.deadline;
    const span = spans.find((one) => one.userId === userId && one.challengeId === challengeId);
    return { from: end, to: end, firstEnd: end, ...span, userId, challenge: toChallenge(challenge) };
  });
  const where = { pupilId: { in: userIds } };
  return {
    participations,
    marks: await db.mark.findMany({ where }),
    retakes: await db.challenge.findMany({ where, select: { id: true, retakeOf: true, pupilId: true } }),
  };
}
