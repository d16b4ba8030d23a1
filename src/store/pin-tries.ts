import type { Db } from './store.js';

/** The count that all the devices share that have never signed in as the pupil. */
const UNKNOWN_DEVICES = '';
const DEVICES_REMEMBERED = 10;

export interface PinTries {
  readonly pupilId: string;
  readonly device: string;
  readonly tries: number;
  readonly lastTriedAt: Date;
}

export const loadAllPinTries = (db: Db, pupilId: string): Promise<PinTries[]> =>
  db.pinTries.findMany({ where: { pupilId } });

/** The device's own count if it has one, or else the shared one. */
export async function loadPinTries(db: Db, pupilId: string, device: string): Promise<PinTries> {
  const all = await loadAllPinTries(db, pupilId);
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
