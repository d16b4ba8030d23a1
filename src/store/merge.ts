// Moves all that one name of a pupil owns to their other name, in one transaction.
import type { Enrolment } from './classes.js';
import { rememberAnswers } from './entrants.js';
import { attemptHash, lockAttempts } from './games.js';
import { loadRecords, type Records } from './pupil-records.js';
import { standingsChanged } from './posts.js';
import { signGames } from './privacy.js';
import { FREE_POINTS_A_DAY } from './results.js';
import { lockServer } from './servers.js';
import type { Db, Transaction } from './store.js';
import { rebuildStandings } from './voiding.js';

/** One name's part in an activity, which the other's replaces: their games, marks and second sittings. */
export interface Dropped {
  readonly activityId: string;
  readonly userId: string;
}

export interface Merge {
  /** The one that stays, and the one that goes. */
  readonly kept: Enrolment;
  readonly gone: Enrolment;
  /** Which of the two has the PIN that stays. */
  readonly withPin: Enrolment;
  /** The records from which `dropped` was decided. */
  readonly records: Records;
  readonly dropped: readonly Dropped[];
}

/** A long year of games takes longer than a transaction is given by default. */
const TIMEOUT_MS = 60_000;
/** Of the dailies' words, enough to cover every day that is still open. */
const LATEST_DAILIES = 30;

const summaryOf = ({ participations, marks, retakes }: Records): string =>
  [
    ...participations.map(({ userId, challenge }) => `${userId} ${challenge.id}`),
    ...[...marks, ...retakes].map((row) => JSON.stringify(row)),
  ]
    .sort()
    .join();

async function dropSittings(tx: Transaction, { kept, gone, dropped }: Merge): Promise<void> {
  for (const userId of dropped.length > 0 ? [kept.id, gone.id] : []) {
    const challengeId = { in: dropped.filter((one) => one.userId === userId).map(({ activityId }) => activityId) };
    await rememberAnswers(tx, userId, kept.classId);
    await tx.challenge.deleteMany({ where: { retakeOf: challengeId, pupilId: userId } });
    await tx.game.deleteMany({ where: { challengeId, ownerId: userId } });
    await tx.entrant.deleteMany({ where: { challengeId, userId } });
    await tx.mark.deleteMany({ where: { challengeId, pupilId: userId } });
  }
}

async function moveGames(tx: Transaction, { kept, gone }: Merge): Promise<void> {
  const { classId: serverId } = kept;
  // Of two games in one slot, such as a daily's, the earlier stays.
  await tx.$executeRaw`
    DELETE FROM "Game" WHERE id IN (
      SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY slot ORDER BY "startedAt", id) AS turn FROM "Game"
        WHERE "serverId" = ${serverId} AND "ownerId" IN (${kept.id}, ${gone.id}) AND slot IS NOT NULL) games
      WHERE turn > 1)`;
  await tx.$executeRaw`
    UPDATE "Game" SET "ownerId" = replace("ownerId", ${gone.id}, ${kept.id}), "messageRef" = replace("messageRef", ${gone.id}, ${kept.id}),
      "playerIds" = array_remove("playerIds", ${kept.id}) || ${kept.id}::text
    WHERE "playerIds" @> ARRAY[${gone.id}]`;
  await signGames(tx, gone.id, { id: kept.id, name: kept.name });
  await tx.miss.deleteMany({ where: { userId: gone.id, game: { misses: { some: { userId: kept.id } } } } });
  await tx.miss.updateMany({ where: { userId: gone.id }, data: { userId: kept.id } });
  await tx.$executeRaw`
    WITH moved AS (DELETE FROM "Seen" WHERE ("serverId", "ownerId") = (${serverId}, ${gone.id}) RETURNING word, pass)
    INSERT INTO "Seen" ("serverId", "ownerId", word, pass) SELECT ${serverId}, ${kept.id}, word, pass FROM moved
    ON CONFLICT ("serverId", "ownerId", word) DO UPDATE SET pass = GREATEST("Seen".pass, EXCLUDED.pass)`;
}

async function moveResults(tx: Transaction, { kept, gone }: Merge): Promise<void> {
  const { classId: serverId } = kept;
  const [member, other] = [
    { serverId, userId: kept.id },
    { serverId, userId: gone.id },
  ];
  await tx.$executeRaw`
    INSERT INTO "Member" AS own ("serverId", "userId", name, since, "firstSeenAt", "clearedAt", "isUnranked", "isMuted")
    SELECT "serverId", ${kept.id}, ${kept.name}, since, "firstSeenAt", "clearedAt", "isUnranked", "isMuted" FROM "Member"
    WHERE ("serverId", "userId") = (${serverId}, ${gone.id})
    ON CONFLICT ("serverId", "userId") DO UPDATE SET "firstSeenAt" = LEAST(own."firstSeenAt", EXCLUDED."firstSeenAt"),
      "isUnranked" = own."isUnranked" OR EXCLUDED."isUnranked", "isMuted" = own."isMuted" OR EXCLUDED."isMuted"`;
  // A game that the whole class played counts once.
  await tx.result.deleteMany({ where: { ...other, source: { results: { some: member } } } });
  await tx.result.updateMany({ where: other, data: member });
  await tx.member.deleteMany({ where: other });
  // Each name had the whole of a day's cap on free play.
  await tx.$executeRaw`
    UPDATE "Result" own SET "rankedPoints" = GREATEST(0, "rankedPoints" - excess) FROM (
      SELECT "gameId", sum("rankedPoints") OVER (PARTITION BY day ORDER BY "endedAt", "gameId") - ${FREE_POINTS_A_DAY}::int AS excess
      FROM "Result" WHERE ("serverId", "userId") = (${serverId}, ${kept.id}) AND capped AND (struck OR NOT voided)) running
    WHERE (own."gameId", own."userId") = (running."gameId", ${kept.id}) AND excess > 0`;
  await rebuildStandings(tx, member);
  await standingsChanged(tx, serverId);
}

async function moveActivities(tx: Transaction, { kept, gone }: Merge, at: Date): Promise<void> {
  const { id, name, classId: serverId } = kept;
  await tx.$executeRaw`
    UPDATE "Entrant" SET "userId" = ${id}, name = ${name}, "waitingRef" = replace("waitingRef", ${gone.id}, ${id})
    WHERE "userId" = ${gone.id}`;
  await tx.mark.updateMany({ where: { pupilId: gone.id }, data: { pupilId: id } });
  await tx.challenge.updateMany({ where: { pupilId: gone.id }, data: { pupilId: id } });
  await tx.challenge.updateMany({ where: { authorId: gone.id }, data: { authorId: id, authorName: name } });
  const open = { serverId, closedAt: null };
  await tx.challenge.updateMany({ where: { ...open, entrants: { some: { userId: id } } }, data: { dueAt: at } });

  // What was played and then deleted under the other name still cannot be played again.
  const challenges = await tx.challenge.findMany({ where: open, select: { id: true } });
  const dailies = await tx.dailyWord.findMany({ where: { serverId }, orderBy: { day: 'desc' }, take: LATEST_DAILIES });
  const attempts = [...challenges.map((one) => one.id), ...dailies.map(({ day }) => day)];
  const hashesOf = (userId: string): string[] => attempts.map((attempt) => attemptHash(serverId, userId, attempt));
  await tx.$executeRaw`
    INSERT INTO "SpentAttempt" (hash, "expiresAt")
    SELECT own, "expiresAt" FROM unnest(${hashesOf(gone.id)}::text[], ${hashesOf(id)}::text[]) given(hash, own)
      JOIN "SpentAttempt" USING (hash)
    ON CONFLICT DO NOTHING`;
}

const earliest = (a: Date, b: Date): Date => (a < b ? a : b);

async function moveAccount(tx: Transaction, { kept, gone, withPin }: Merge): Promise<void> {
  const { id, name } = kept;
  await tx.pass.updateMany({ where: { userId: gone.id }, data: { userId: id, name } });
  const ids = [id, gone.id];
  const preferences = await tx.preference.findMany({ where: { userId: { in: ids } } });
  const preference = preferences.find(({ userId }) => userId === withPin.id) ?? preferences[0];
  await tx.preference.deleteMany({ where: { userId: { in: ids } } });
  if (preference) await tx.preference.create({ data: { ...preference, userId: id } });
  await tx.pinTries.deleteMany({ where: { pupilId: { in: ids, not: withPin.id } } });
  await tx.pinTries.updateMany({ where: { pupilId: gone.id }, data: { pupilId: id } });

  await tx.pupil.delete({ where: { id: gone.id } });
  const data = {
    pinHash: withPin.pinHash,
    hasSignedIn: withPin.hasSignedIn,
    // Whatever was open to either name was open to the pupil.
    joinedAt: earliest(kept.joinedAt, gone.joinedAt),
    letInAt: kept.letInAt && gone.letInAt ? earliest(kept.letInAt, gone.letInAt) : (kept.letInAt ?? gone.letInAt),
  };
  await tx.pupil.update({ where: { id }, data });
}

/** False, with nothing done, if either pupil or their records have changed since they were read. */
export function mergePupils(db: Db, merge: Merge, at: Date): Promise<boolean> {
  const { kept, gone } = merge;
  const ids = [kept.id, gone.id];
  return db.$transaction(
    async (tx) => {
      await lockServer(tx, kept.classId);
      await lockAttempts(tx, ...ids);
      // A last move under way finishes first, so that its result is moved too.
      await tx.$executeRaw`
        SELECT FROM "Game" WHERE "playerIds" && ${ids}::text[] AND "endedAt" IS NULL ORDER BY id FOR UPDATE`;
      const asRead = [kept, gone].map(({ id, name, pinHash }) => ({ id, name, pinHash }));
      if ((await tx.pupil.count({ where: { OR: asRead } })) < ids.length) return false;
      if (summaryOf(await loadRecords(tx, kept.classId, ids)) !== summaryOf(merge.records)) return false;

      await dropSittings(tx, merge);
      await moveGames(tx, merge);
      await moveResults(tx, merge);
      await moveActivities(tx, merge, at);
      await moveAccount(tx, merge);
      return true;
    },
    { timeout: TIMEOUT_MS },
  );
}
