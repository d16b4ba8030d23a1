import type { Role } from '../screen/request.js';
import type { Visitor } from '../screen/sign-in.js';
import type { Pass as Row } from './generated/client.js';
import { batched, type Db } from './store.js';

/** For one person: beyond it, the oldest are deleted. Teachers have no limit, since they all share one user. */
const MOST_SESSIONS = 30;

export interface Session extends Visitor {
  readonly hash: string;
  /** Set while it is a link: the call that it leads to. */
  readonly opens: string | null;
  readonly expiresAt: Date;
}

function toSession({ userId, name, role, ...columns }: Row): Session {
  return { ...columns, role: role as Role, user: { id: userId, name } };
}

export async function createSession(db: Db, { user, roleIds, ...columns }: Session): Promise<void> {
  await db.pass.createMany({ data: { ...columns, userId: user.id, name: user.name, roleIds: [...roleIds] } });
  if (columns.role === 'teacher') return;
  await db.$executeRaw`
    DELETE FROM "Pass" WHERE hash IN (
      SELECT hash FROM "Pass" WHERE "userId" = ${user.id} AND hash <> ${columns.hash}
      ORDER BY "expiresAt" DESC OFFSET ${MOST_SESSIONS - 1})`;
}

/** Every request from the page makes this one, so it is written by hand and shared by a crowd. */
export const loadSession = batched<string, Session | undefined>(async (db, hashes) => {
  const rows = await db.$queryRaw<Row[]>`SELECT * FROM "Pass" WHERE hash = ANY(${hashes}::text[])`;
  const sessions = new Map(rows.map((row) => [row.hash, toSession(row)]));
  return hashes.map((hash) => sessions.get(hash));
});

/** False if it was gone already. */
export async function deleteSession(db: Db, hash: string): Promise<boolean> {
  return (await db.pass.deleteMany({ where: { hash } })).count === 1;
}

export async function extendSession(db: Db, hash: string, expiresAt: Date): Promise<void> {
  await db.pass.updateMany({ where: { hash }, data: { expiresAt } });
}

export async function loadExpiredSessions(db: Db, now: Date, take: number): Promise<Session[]> {
  return (await db.pass.findMany({ where: { expiresAt: { lte: now } }, take })).map(toSession);
}

/** Gives the stored key, first storing `fresh` if there is none. */
export async function keepTeacherKey(db: Db, fresh: string): Promise<string> {
  return (await db.teacherKey.upsert({ where: { id: 1 }, create: { id: 1, key: fresh }, update: { id: 1 } })).key;
}

export async function loadTeacherKey(db: Db): Promise<string | undefined> {
  return (await db.teacherKey.findFirst())?.key;
}

export async function revokeTeachers(db: Db): Promise<void> {
  await db.$transaction([db.teacherKey.deleteMany(), db.pass.deleteMany({ where: { role: 'teacher' } })]);
}
