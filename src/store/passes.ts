import type { Visitor } from '../screen/reception.js';
import type { Role } from '../screen/request.js';
import { batched } from './batches.js';
import type { Pass as Row } from './generated/client.js';
import type { Db } from './store.js';

/** For one person. The oldest give way. All teachers are one user, and must not end each other's. */
const MOST_PASSES = 30;

export interface Pass extends Visitor {
  readonly hash: string;
  /** Set while it is a link: the call that it leads to. */
  readonly opens: string | null;
  readonly expiresAt: Date;
}

function toPass({ userId, name, role, ...columns }: Row): Pass {
  return { ...columns, role: role as Role, user: { id: userId, name } };
}

export async function createPass(db: Db, { user, roleIds, ...columns }: Pass): Promise<void> {
  await db.pass.createMany({ data: { ...columns, userId: user.id, name: user.name, roleIds: [...roleIds] } });
  if (columns.role === 'teacher') return;
  await db.$executeRaw`
    DELETE FROM "Pass" WHERE hash IN (
      SELECT hash FROM "Pass" WHERE "userId" = ${user.id} AND hash <> ${columns.hash}
      ORDER BY "expiresAt" DESC OFFSET ${MOST_PASSES - 1})`;
}

/** Every request from the page makes this one, so it is written by hand and shared by a crowd. */
export const loadPass = batched<string, Pass | undefined>(async (db, hashes) => {
  const rows = await db.$queryRaw<Row[]>`SELECT * FROM "Pass" WHERE hash = ANY(${hashes}::text[])`;
  const passes = new Map(rows.map((row) => [row.hash, toPass(row)]));
  return hashes.map((hash) => passes.get(hash));
});

/** False if it was gone already. */
export async function deletePass(db: Db, hash: string): Promise<boolean> {
  return (await db.pass.deleteMany({ where: { hash } })).count === 1;
}

export async function extendPass(db: Db, hash: string, expiresAt: Date): Promise<void> {
  await db.pass.updateMany({ where: { hash }, data: { expiresAt } });
}

export async function loadExpiredPasses(db: Db, now: Date, take: number): Promise<Pass[]> {
  return (await db.pass.findMany({ where: { expiresAt: { lte: now } }, take })).map(toPass);
}

/** The one that is stored, or else `fresh`, which then is. */
export async function keepTeacherKey(db: Db, fresh: string): Promise<string> {
  return (await db.teacherKey.upsert({ where: { id: 1 }, create: { id: 1, key: fresh }, update: { id: 1 } })).key;
}

export async function loadTeacherKey(db: Db): Promise<string | undefined> {
  return (await db.teacherKey.findFirst())?.key;
}

export async function revokeTeachers(db: Db): Promise<void> {
  await db.$transaction([db.teacherKey.deleteMany(), db.pass.deleteMany({ where: { role: 'teacher' } })]);
}
