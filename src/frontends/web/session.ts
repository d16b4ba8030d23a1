// Rights come from the cookie alone.
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import type { Admission, Visitor } from '../../screen/reception.js';
import { checked, refusal } from './problems.js';
import type { Exchange, Site } from './site.js';

const COOKIE = 'verbete';
/** The longest that browsers keep one. */
const GUEST_SECONDS = 400 * 86_400;

const CLASS_ID = z
  .string()
  .regex(/^[\w:-]{1,40}$/)
  .optional();

export const tokenOf = (c: Exchange): string | undefined => getCookie(c, COOKIE);

export const addressOf = (c: Exchange): string => c.env.incoming.socket.remoteAddress ?? '';

/** A guest's outlives the browser, being all that they have. The others end with it, since computers are shared. */
export function signIn({ settings }: Site, c: Exchange, { token, visitor }: Admission): void {
  setCookie(c, COOKIE, token, {
    httpOnly: true,
    sameSite: 'Strict',
    secure: settings.url?.startsWith('https:') === true && c.req.header('origin') === settings.url,
    maxAge: visitor.role === 'guest' ? GUEST_SECONDS : undefined,
  });
}

export function signOut(c: Exchange): void {
  deleteCookie(c, COOKIE);
}

/** Counts the request against their limit, or against their address's if they are nobody. */
export async function visitorOf({ app, settings, limits, clock }: Site, c: Exchange): Promise<Visitor | undefined> {
  const token = tokenOf(c);
  const classId = checked(CLASS_ID, c.req.query('turma'));
  const found = token === undefined ? undefined : await app.reception.identify(token, clock(), classId);
  const visitor = found?.role === 'guest' && !settings.hasGuests ? undefined : found;
  if (visitor) limits.calls.spend(`${visitor.serverId} ${visitor.user.id}`);
  else limits.strangers.spend(addressOf(c));
  return visitor;
}

export async function signedIn(site: Site, c: Exchange): Promise<Visitor> {
  const visitor = await visitorOf(site, c);
  if (!visitor) throw refusal(401, 'O seu acesso terminou. Entre de novo.');
  const classId = c.req.query('turma');
  if (classId !== undefined && classId !== visitor.serverId)
    throw refusal(404, 'Não achei essa turma. Volte ao início e escolha outra.');
  return visitor;
}
