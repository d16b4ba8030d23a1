// A class's activities: the teacher's challenges and matches, their second sittings, and the marks that the teacher types.
import { LRUCache } from 'lru-cache';
import { type Challenge, closeChallenge, toChallenge } from './challenges.js';
import type { Mark } from './generated/client.js';
import type { Db } from './store.js';

export type { Mark };

const include = { match: true } as const;

/** The open ones first, then the last to have closed. A match that never began is none. */
export async function loadActivities(db: Db, serverId: string, skip: number, take: number): Promise<Challenge[]> {
  const rows = await db.challenge.findMany({
    where: {
      serverId,
      scored: true,
      retakeOf: null,
      NOT: { closedAt: { not: null }, onPaper: false, rounds: { equals: [] } },
    },
    orderBy: [{ closedAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'desc' }, { id: 'asc' }],
    ...{ skip, take, include },
  });
  return rows.map(toChallenge);
}

/** A closed challenge's rounds never change, and are most of what a year's gradebook would otherwise read. */
const closedRounds = new LRUCache<string, Challenge['rounds']>({ max: 1000 });

/** Matches too, oldest first. With a role, those for everyone or for it. */
export async function loadEditorsChallenges(
  db: Db,
  serverId: string,
  created: { from: Date; before: Date },
  roleId?: string,
): Promise<Challenge[]> {
  const forClass = roleId === undefined ? {} : { OR: [{ roleId }, { roleId: null }] };
  const createdAt = { gte: created.from, lt: created.before };
  const where = { serverId, scored: true, retakeOf: null, createdAt, ...forClass };
  const rows = await db.challenge.findMany({ where, orderBy: { createdAt: 'asc' }, include, omit: { rounds: true } });
  const known = rows.map(({ id, closedAt }) => closedAt && closedRounds.get(id));
  const unknown = rows.filter((_, index) => !known[index]).map(({ id }) => id);
  const read = unknown.length > 0 ? await db.challenge.findMany({ where: { id: { in: unknown } }, include }) : [];
  const fresh = new Map(read.map((row) => [row.id, toChallenge(row)]));
  for (const { id, closedAt, rounds } of fresh.values()) if (closedAt) closedRounds.set(id, rounds);
  return rows.flatMap((row, index) => {
    const rounds = known[index];
    return rounds ? { ...toChallenge({ rounds: [], ...row }), rounds } : (fresh.get(row.id) ?? []);
  });
}

/** The second sittings of these activities, oldest first. */
export async function loadRetakes(db: Db, ids: readonly string[]): Promise<Challenge[]> {
  const where = { retakeOf: { in: [...ids] } };
  return (await db.challenge.findMany({ where, orderBy: { createdAt: 'asc' } })).map((row) => ({
    ...toChallenge(row),
    match: null,
  }));
}

/** An activity's open second sittings conceal its list from the whole class, so they close as soon as all are finished. */
export async function closeFinishedRetakes(db: Db, retakeOf: string, at: Date): Promise<void> {
  const open = await db.challenge.findMany({
    where: { retakeOf, closedAt: null },
    include: { ...include, entrants: true },
  });
  const areFinished = open.every((row) => {
    const { rounds, voided } = toChallenge(row);
    return row.entrants.some(
      ({ userId, finished }) => userId === row.pupilId && finished >= rounds.length - voided.length,
    );
  });
  if (areFinished) for (const { id } of open) await closeChallenge(db, id, at, at);
}

/** Its second sittings follow it, and an open card is redrawn. */
export async function setPractice(db: Db, id: string, practice: boolean, at: Date): Promise<void> {
  await db.$transaction([
    db.challenge.updateMany({ where: { OR: [{ id }, { retakeOf: id }] }, data: { practice } }),
    db.challenge.updateMany({ where: { id, closedAt: null }, data: { dueAt: at } }),
  ]);
}

export async function createOnPaper(
  db: Db,
  activity: Pick<Challenge, 'id' | 'serverId' | 'authorId' | 'authorName' | 'title' | 'createdAt'>,
): Promise<void> {
  const { createdAt: at } = activity;
  await db.challenge.create({
    data: { ...activity, onPaper: true, scored: true, rounds: [], seed: 0, deadline: at, closedAt: at },
  });
}

export async function renameActivity(db: Db, id: string, title: string): Promise<void> {
  await db.challenge.updateMany({ where: { id }, data: { title } });
}

/** As one text, since a year's marks through Prisma would take longer than the rest of the gradebook. */
export async function loadTypedMarks(db: Db, challengeIds: readonly string[]): Promise<Mark[]> {
  const [{ marks }] = await db.$queryRaw<[{ marks: string }]>`
    SELECT coalesce(json_agg(mark), '[]')::text AS marks FROM "Mark" mark
    WHERE "challengeId" = ANY(string_to_array(${challengeIds.join()}, ','))`;
  return JSON.parse(marks) as Mark[];
}

export async function saveMark(
  db: Db,
  challengeIds: readonly string[],
  pupilId: string,
  change: Partial<Pick<Mark, 'score' | 'isExcused'>>,
): Promise<void> {
  await db.$transaction([
    db.mark.createMany({ data: challengeIds.map((challengeId) => ({ challengeId, pupilId })), skipDuplicates: true }),
    db.mark.updateMany({ where: { challengeId: { in: [...challengeIds] }, pupilId }, data: change }),
  ]);
}
