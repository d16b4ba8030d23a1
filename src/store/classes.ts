import { byName } from '../base/letters.js';
import type { ClassSummary } from '../screen/home.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import type { Classroom, PinTries, Pupil as Enrolment } from './generated/client.js';
import { signGames } from './privacy.js';
import { deleteServer, lockServer } from './servers.js';
import type { Db, Transaction } from './store.js';

export type { Classroom, Enrolment, PinTries };

/** Runs `change` with all the classes, one caller at a time, since what it checks is across them. */
export function changeClassrooms<T>(
  db: Db,
  change: (tx: Transaction, classes: readonly Classroom[]) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, GUESTS_SERVER);
    return change(tx, await tx.classroom.findMany());
  });
}

/** At first only the teacher can host, since a pupil's match would hold up the teacher's. */
export async function createClassroom(tx: Transaction, { id, ...classroom }: Classroom): Promise<void> {
  await tx.server.create({ data: { id, editorsHostOnly: true, classroom: { create: classroom } } });
}

export async function loadClassrooms(db: Db): Promise<ClassSummary[]> {
  const rows = await db.classroom.findMany({ include: { _count: { select: { pupils: true } } } });
  rows.sort((a, b) => byName(a.name, b.name));
  return rows.map(({ _count, ...classroom }) => ({ ...classroom, pupils: _count.pupils }));
}

export async function loadClassroom(db: Db, where: { id: string } | { code: string }): Promise<Classroom | undefined> {
  return (await db.classroom.findUnique({ where })) ?? undefined;
}

export async function updateClassroom(db: Db | Transaction, id: string, data: Partial<Classroom>): Promise<void> {
  await db.classroom.updateMany({ where: { id }, data });
}

export async function deleteClassroom(db: Db, id: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.$executeRaw`DELETE FROM "Preference" WHERE "userId" IN (SELECT id FROM "Pupil" WHERE "classId" = ${id})`;
    await deleteServer(tx, id);
  });
}

export function loadRoster(db: Db, classId: string): Promise<Enrolment[]> {
  return db.pupil.findMany({ where: { classId } });
}

export async function letIn(db: Db, pupils: readonly Enrolment[], letInAt: Date): Promise<void> {
  await db.pupil.updateMany({ where: { id: { in: pupils.map(({ id }) => id) } }, data: { letInAt } });
}

export async function hasPupilsSince(db: Db, classId: string, moment: Date): Promise<boolean> {
  return (await db.pupil.count({ where: { classId, joinedAt: { lt: moment } } })) > 0;
}

export async function loadPupil(
  db: Db,
  where: { readonly classId: string } & ({ readonly id: string } | { readonly key: string }),
): Promise<Enrolment | undefined> {
  return (await db.pupil.findFirst({ where })) ?? undefined;
}

/** `taken` if its name or its id is. */
export function enrol(db: Db, pupil: Enrolment, most: number): Promise<'enrolled' | 'taken' | 'full'> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, pupil.classId);
    if ((await tx.pupil.count({ where: { classId: pupil.classId } })) >= most) return 'full';
    return (await tx.pupil.createMany({ data: pupil, skipDuplicates: true })).count === 1 ? 'enrolled' : 'taken';
  });
}

/** Everywhere that the old name shows. False if the new one is another pupil's. */
export function renamePupil(db: Db, { id, classId, name, key }: Enrolment): Promise<boolean> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, classId);
    if ((await tx.pupil.count({ where: { classId, key, id: { not: id } } })) > 0) return false;
    await tx.pupil.updateMany({ where: { id }, data: { name, key } });
    await tx.pass.updateMany({ where: { userId: id }, data: { name } });
    await tx.member.updateMany({ where: { serverId: classId, userId: id }, data: { name } });
    await tx.entrant.updateMany({ where: { userId: id }, data: { name } });
    await tx.challenge.updateMany({ where: { authorId: id }, data: { authorName: name } });
    await signGames(tx, id, { id, name });
    return true;
  });
}

/** Devices that have never signed in as the pupil share one count of wrong PINs, under this name. */
const UNKNOWN_DEVICES = '';
const DEVICES_REMEMBERED = 10;

/** The counts of wrong PINs that are not zero. */
export const loadWrongTries = (db: Db, pupils: readonly Enrolment[]): Promise<PinTries[]> =>
  db.pinTries.findMany({ where: { pupilId: { in: pupils.map(({ id }) => id) }, tries: { gt: 0 } } });

/** The device's own count if it has one, or else the shared one. */
export async function loadPinTries(db: Db, pupilId: string, device: string): Promise<PinTries> {
  const all = await db.pinTries.findMany({ where: { pupilId } });
  const untried = { pupilId, device: UNKNOWN_DEVICES, tries: 0, lastTriedAt: new Date(0) };
  return all.find((one) => one.device === device) ?? all.find((one) => one.device === UNKNOWN_DEVICES) ?? untried;
}

/** False if another try came first, so that tries sent at once are all counted. */
export async function countTry(db: Db, counted: PinTries, at: Date): Promise<boolean> {
  const { pupilId, device, tries } = counted;
  await db.pinTries.createMany({ data: counted, skipDuplicates: true });
  const data = { tries: tries + 1, lastTriedAt: at };
  return (await db.pinTries.updateMany({ where: { pupilId, device, tries }, data })).count === 1;
}

/** On one count, or on all of the pupil's. */
export async function forgetTries(db: Db, pupilId: string, device?: string): Promise<void> {
  await db.pinTries.updateMany({ where: { pupilId, device }, data: { tries: 0 } });
}

/** Gives a device a count of its own. */
export async function rememberDevice(db: Db, pupilId: string, device: string, at: Date): Promise<void> {
  await db.pinTries.createMany({ data: { pupilId, device, lastTriedAt: at }, skipDuplicates: true });
  const oldest = await db.pinTries.findMany({
    where: { pupilId, device: { notIn: [UNKNOWN_DEVICES, device] } },
    orderBy: { lastTriedAt: 'desc' },
    skip: DEVICES_REMEMBERED,
  });
  await db.pinTries.deleteMany({ where: { pupilId, device: { in: oldest.map((old) => old.device) } } });
}

export async function recordSignIn(db: Db, { id, hasSignedIn }: Enrolment, device: string, at: Date): Promise<void> {
  if (!hasSignedIn) await db.pupil.updateMany({ where: { id }, data: { hasSignedIn: true } });
  await rememberDevice(db, id, device, at);
}
