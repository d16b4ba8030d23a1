// Who a browser is: its session, and the links that start one, the teacher's and a member's from Discord.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { DAY_MS, later, MINUTE_MS } from '../base/calendar.js';
import { certainTime, type Clock } from '../base/clock.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import { addressOf } from '../play/board.js';
import type { Game, PlayerContext } from '../play/model.js';
import { paragraph } from '../screen/blocks.js';
import { formatCall, parseCall } from '../screen/call.js';
import type { Reply } from '../screen/reply.js';
import { type Role, showsOneMessage } from '../screen/request.js';
import { GUESTS_SERVER, type NewSession, type Visitor } from '../screen/sign-in.js';
import { countdown, rich, strong } from '../screen/text.js';
import { loadClassroom } from '../store/classes.js';
import { deletePlayer } from '../store/privacy.js';
import { loadServer } from '../store/servers.js';
import {
  createSession,
  deleteSession,
  extendSession,
  keepTeacherKey,
  loadExpiredSessions,
  loadSession,
  loadTeacherKey,
  revokeTeachers,
  type Session,
} from '../store/sessions.js';
import { type Db, newId } from '../store/store.js';

/** A member's is short, since Discord does not say when they leave the server. A guest's counts from their last visit. */
const LIFE_MS: Readonly<Record<Role, number>> = {
  member: DAY_MS,
  pupil: 30 * DAY_MS,
  teacher: 30 * DAY_MS,
  guest: 180 * DAY_MS,
};
const ENDED_AT_ONCE = 20;

const newToken = (): string => randomBytes(24).toString('base64url');

export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

const visitorOf = ({ role, user, serverId, roleIds }: Visitor): Visitor => ({ role, user, serverId, roleIds });

async function issue(db: Db, visitor: Visitor, expiresAt: Date, opens: string | null): Promise<string> {
  const token = newToken();
  await createSession(db, { ...visitorOf(visitor), hash: hashOf(token), opens, expiresAt });
  return token;
}

export async function openSession(db: Db, visitor: Visitor, at: Date): Promise<NewSession> {
  return { token: await issue(db, visitor, later(at, LIFE_MS[visitor.role]), null), visitor: visitorOf(visitor) };
}

async function validSession(db: Db, token: string, at: Date): Promise<Session | undefined> {
  const session = await loadSession(db, hashOf(token));
  return session && session.expiresAt > at ? session : undefined;
}

export async function identify(db: Db, token: string, clock: Clock, classId?: string): Promise<Visitor | undefined> {
  const at = clock.now();
  // The page discards a session that is said to have expired, so a jump of the clock must not expire it.
  const session = await validSession(db, token, certainTime({ at, clock }));
  if (session?.opens !== null) return undefined;
  const renewed = later(at, LIFE_MS.guest);
  if (session.role === 'guest' && later(session.expiresAt, DAY_MS) < renewed)
    await extendSession(db, session.hash, renewed);

  const chosen = session.role === 'teacher' && classId !== undefined && (await loadClassroom(db, { id: classId }));
  return visitorOf(chosen ? { ...session, serverId: chosen.id } : session);
}

/** A guest has no other way back to their games, so those go too. */
async function end(db: Db, { role, user, hash }: Session, at: Date): Promise<void> {
  await (role === 'guest' ? deletePlayer(db, user.id, { at, isOwnChoice: false }) : deleteSession(db, hash));
}

export async function signOut(db: Db, token: string, at: Date): Promise<void> {
  const session = await loadSession(db, hashOf(token));
  if (session) await end(db, session, at);
}

export async function endExpiredSessions(db: Db, now: Date): Promise<void> {
  for (const session of await loadExpiredSessions(db, now, ENDED_AT_ONCE)) await end(db, session, now);
}

/** A guest types no name, so nothing about them is kept, and no name needs watching. */
const NICKNAMES = 'Arara Boto Capivara Jabuti Mico Onça Quati Sabiá Tamanduá Tatu Tucano Jacaré'.split(' ');

/** For a guest or a teacher, who belong to no class. */
async function openOutsideClasses(db: Db, role: Role, user: Visitor['user'], at: Date): Promise<NewSession> {
  const { id: serverId } = await loadServer(db, GUESTS_SERVER);
  return openSession(db, { role, user, serverId, roleIds: [] }, at);
}

export function signInAsGuest(db: Db, at: Date): Promise<NewSession> {
  const name = `${NICKNAMES[randomInt(NICKNAMES.length)] ?? ''} ${randomInt(100, 1000)}`;
  return openOutsideClasses(db, 'guest', { id: `visitante:${newId()}`, name }, at);
}

const LINK_MS = 10 * MINUTE_MS;
const TEACHER = { id: 'professor', name: 'Prof' };

export async function teacherKey(db: Db, { renew }: { renew: boolean }): Promise<string> {
  if (renew) await revokeTeachers(db);
  return keepTeacherKey(db, newToken());
}

export async function linkToBrowser({ db, request, webUrl }: PlayerContext, game: Game): Promise<Reply> {
  if (showsOneMessage(request) || game.audience.isCrowd) throw staleButton();
  if (webUrl === undefined) throw new Refusal('A página do Verbete não está mais no ar. Continue a partida por aqui.');
  const { user, serverId, roleIds, at } = request;
  const [opens, expiresAt] = [addressOf(game), later(at, LINK_MS)];
  const key = await issue(db, { role: 'member', user, serverId, roleIds }, expiresAt, formatCall(opens));
  const advice = paragraph(
    'A mesma partida, com a sua sequência e os seus pontos, para digitar direto no tabuleiro.',
    rich`${strong('O link é só seu')}: quem o abrir joga em seu nome. Vale uma vez, e expira ${countdown(expiresAt)}.`,
  );
  // After the #, it reaches no proxy's log.
  const url = `${webUrl}/#${key}`;
  return { message: { blocks: [advice], buttons: [{ label: 'Abrir no navegador', call: opens, url }] } };
}

export async function signInWithKey(db: Db, key: string, at: Date): Promise<NewSession | undefined> {
  const link = await validSession(db, key, at);
  if (link?.opens && (await deleteSession(db, link.hash)))
    return { ...(await openSession(db, link, at)), opens: parseCall(link.opens) };

  // Hashed, so that the time taken to compare them tells nothing.
  const teachers = await loadTeacherKey(db);
  if (teachers === undefined || hashOf(teachers) !== hashOf(key)) return undefined;
  return openOutsideClasses(db, 'teacher', TEACHER, at);
}
