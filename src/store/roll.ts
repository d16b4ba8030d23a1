// A class's roll: the pupils whose names the teacher pasted, and the PINs that are issued to them.
import type { Enrolment } from './classes.js';
import { lockServer } from './servers.js';
import type { Db } from './store.js';

export const hasRoll = (pupils: readonly Enrolment[]): boolean => pupils.some(({ rollName }) => rollName !== null);

export interface RollChange {
  readonly added: readonly Enrolment[];
  /** Those who had joined by themselves, as they are once on the roll. */
  readonly listed: readonly Enrolment[];
}

/** `plan` gets the class's pupils, and nobody joins meanwhile. A first roll closes the class to other names. */
export function changeRoll<Change extends RollChange>(
  db: Db,
  classId: string,
  plan: (pupils: readonly Enrolment[]) => Change,
): Promise<Change> {
  return db.$transaction(async (tx) => {
    await lockServer(tx, classId);
    const pupils = await tx.pupil.findMany({ where: { classId } });
    const change = plan(pupils);
    await tx.pupil.createMany({ data: [...change.added] });
    for (const { id, rollName, letInAt } of change.listed)
      await tx.pupil.updateMany({ where: { id }, data: { rollName, letInAt } });
    if (!hasRoll(pupils)) await tx.classroom.updateMany({ where: { id: classId }, data: { isOpen: false } });
    return change;
  });
}

/**
 * Gives each pupil their new hash, or none, and signs them out: somebody else may have known the old PIN. It does
 * nothing, and is false, if any of them has had another PIN, or a first sign-in, since they were read.
 */
export function replacePins(
  db: Db,
  classId: string,
  changes: readonly { readonly pupil: Enrolment; readonly pinHash: string | null }[],
): Promise<boolean> {
  const ids = changes.map(({ pupil }) => pupil.id);
  return db.$transaction(async (tx) => {
    await lockServer(tx, classId);
    const now = new Map((await tx.pupil.findMany({ where: { classId } })).map((pupil) => [pupil.id, pupil]));
    const isAsRead = ({ id, pinHash, hasSignedIn }: Enrolment): boolean =>
      now.get(id)?.pinHash === pinHash && now.get(id)?.hasSignedIn === hasSignedIn;
    if (!changes.every(({ pupil }) => isAsRead(pupil))) return false;
    await tx.$executeRaw`
      UPDATE "Pupil" SET "pinHash" = hash
      FROM unnest(${ids}::text[], ${changes.map(({ pinHash }) => pinHash)}::text[]) given(pupil, hash) WHERE id = pupil`;
    await tx.pinTries.deleteMany({ where: { pupilId: { in: ids } } });
    await tx.pass.deleteMany({ where: { userId: { in: ids } } });
    return true;
  });
}
