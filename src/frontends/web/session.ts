// Rights come from the cookie alone.
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import type { Visitor } from '../../screen/sign-in.js';
import { checked, refusal } from './problems.js';
import type { Exchange, Site } from './site.js';

const COOKIES = {
  /** Ends with the browser, since computers are shared. */
  session: 'verbete',
  /** All that a guest has. It waits while somebody else is signed in. */
  guest: 'verbete-visitante',
  /** Gives no right: it only tells a pupil's own device from the others when PINs are counted. */
  device: 'verbete-aparelho',
} as const;
type Cookie = keyof typeof COOKIES;

/** The longest that browsers keep one. */
const LASTING_SECONDS = 400 * 86_400;
const CLASS_ID = z
  .string()
  .regex(/^[\w:-]{1,40}$/)
  .optional();

export const readCookie = (c: Exchange, cookie: Cookie): string | undefined => getCookie(c, COOKIES[cookie]);
export const tokenOf = (c: Exchange): string | undefined => readCookie(c, 'session') ?? readCookie(c, 'guest');
export const addressOf = (c: Exchange): string => c.env.incoming.socket.remoteAddress ?? '';

export function writeCookie({ settings: { url } }: Site, c: Exchange, cookie: Cookie, value: string): void {
  const isProxied = c.req.header('origin') === url || new URL(c.req.url).host === URL.parse(url ?? '')?.host;
  setCookie(c, COOKIES[cookie], value, {
    httpOnly: true,
    sameSite: 'Strict',
    secure: url?.startsWith('https:') === true && isProxied,
    maxAge: cookie === 'session' ? undefined : LASTING_SECONDS,
  });
}

export function clearCookie(c: Exchange, cookie: Cookie): void {
  if (readCookie(c, cookie) !== undefined) deleteCookie(c, COOKIES[cookie]);
}

/** Whose limits a request counts against. All teachers are one user, so each of their sessions has its own. */
export const holderOf = (c: Exchange, { role, serverId, user }: Visitor): string =>
  `${serverId} ${role === 'teacher' ? (tokenOf(c) ?? '') : user.id}`;

export async function visitorWith(site: Site, c: Exchange, token: string | undefined): Promise<Visitor | undefined> {
  const classId = checked(CLASS_ID, c.req.query('turma'));
  const found = token === undefined ? undefined : await site.app.signIn.identify(token, site.clock, classId);
  return found?.role === 'guest' && !site.settings.hasGuests ? undefined : found;
}

/** Counts the request against their limit. */
export async function visitorOf(site: Site, c: Exchange): Promise<Visitor | undefined> {
  const visitor = await visitorWith(site, c, tokenOf(c));
  if (visitor) site.limits.calls.spend(holderOf(c, visitor));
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
