// The tokens that browsers hold, and what each one gives.
import { createHash, randomBytes } from 'node:crypto';
import { DAY_MS, later } from '../base/calendar.js';
import { certainTime, type Clock } from '../base/clock.js';
import { formatCall, type Call } from '../screen/call.js';
import type { Admission, Visitor } from '../screen/reception.js';
import type { Role } from '../screen/request.js';
import { loadClassroom } from '../store/classes.js';
import { createPass, deletePass, extendPass, loadExpiredPasses, loadPass, type Pass } from '../store/passes.js';
import { deletePlayer } from '../store/privacy.js';
import type { Db } from '../store/store.js';

/** A member's is short, since Discord does not say when they leave the server. A guest's counts from their last visit. */
const LIFE_MS: Readonly<Record<Role, number>> = {
  member: DAY_MS,
  pupil: 30 * DAY_MS,
  teacher: 30 * DAY_MS,
  guest: 180 * DAY_MS,
};
const ENDED_A_SWEEP = 20;

export const newToken = (): string => randomBytes(24).toString('base64url');

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

const visitorOf = ({ role, user, serverId, roleIds }: Visitor): Visitor => ({ role, user, serverId, roleIds });

async function issue(db: Db, visitor: Visitor, expiresAt: Date, opens: string | null): Promise<string> {
  const token = newToken();
  await createPass(db, { ...visitorOf(visitor), hash: hashOf(token), opens, expiresAt });
  return token;
}

export async function admit(db: Db, visitor: Visitor, at: Date): Promise<Admission> {
  return { token: await issue(db, visitor, later(at, LIFE_MS[visitor.role]), null), visitor: visitorOf(visitor) };
}

export const issueLink = (db: Db, visitor: Visitor, opens: Call, expiresAt: Date): Promise<string> =>
  issue(db, visitor, expiresAt, formatCall(opens));

export async function validPass(db: Db, token: string, at: Date): Promise<Pass | undefined> {
  const pass = await loadPass(db, hashOf(token));
  return pass && pass.expiresAt > at ? pass : undefined;
}

export async function identify(db: Db, token: string, clock: Clock, classId?: string): Promise<Visitor | undefined> {
  const at = clock.now();
  // A page that is told that its session is over forgets it.
  const pass = await validPass(db, token, certainTime({ at, clock }));
  if (pass?.opens !== null) return undefined;
  const renewed = later(at, LIFE_MS.guest);
  if (pass.role === 'guest' && later(pass.expiresAt, DAY_MS) < renewed) await extendPass(db, pass.hash, renewed);

  const chosen = pass.role === 'teacher' && classId !== undefined && (await loadClassroom(db, { id: classId }));
  return visitorOf(chosen ? { ...pass, serverId: chosen.id } : pass);
}

/** A guest has no other way back to their games, so those go too. */
async function end(db: Db, { role, user, hash }: Pass, at: Date): Promise<void> {
  await (role === 'guest' ? deletePlayer(db, user.id, { at, isOwnChoice: false }) : deletePass(db, hash));
}

export async function leave(db: Db, token: string, at: Date): Promise<void> {
  const pass = await loadPass(db, hashOf(token));
  if (pass) await end(db, pass, at);
}

export async function forgetExpiredVisits(db: Db, now: Date): Promise<void> {
  for (const pass of await loadExpiredPasses(db, now, ENDED_A_SWEEP)) await end(db, pass, now);
}
