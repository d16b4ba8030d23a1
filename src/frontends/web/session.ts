// Who a request is from. Rights come from the cookie alone.
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { z } from 'zod';
import type { Visitor } from '../../screen/sign-in.js';
import { fields, refusal } from './refusals.js';
import type { SiteContext } from './site.js';

const COOKIES = {
  /** Ends with the browser, since computers are shared. */
  session: 'verbete',
  /** A guest's only way back to their games, so it is kept while somebody else is signed in. */
  guest: 'verbete-visitante',
  /** Gives no right: it only tells a pupil's own device from the others when wrong PINs are counted. */
  device: 'verbete-aparelho',
};
type Cookie = keyof typeof COOKIES;

/** The longest that browsers keep a cookie. */
const LASTING_SECONDS = 400 * 86_400;
const checkClassId = fields({ turma: z.optional(z.string().regex(/^[\w:-]{1,40}$/)) });

export const readCookie = (c: SiteContext, cookie: Cookie): string | undefined => getCookie(c, COOKIES[cookie]);
export const tokenOf = (c: SiteContext): string | undefined => readCookie(c, 'session') ?? readCookie(c, 'guest');
export const ipOf = (c: SiteContext): string => c.env.incoming.socket.remoteAddress ?? '';

export function writeCookie(c: SiteContext, cookie: Cookie, value: string): void {
  const { url } = c.env.settings;
  const isProxied = c.req.header('origin') === url || new URL(c.req.url).host === URL.parse(url ?? '')?.host;
  setCookie(c, COOKIES[cookie], value, {
    httpOnly: true,
    sameSite: 'Strict',
    secure: url?.startsWith('https:') === true && isProxied,
    maxAge: cookie === 'session' ? undefined : LASTING_SECONDS,
  });
}

export function clearCookie(c: SiteContext, cookie: Cookie): void {
  if (readCookie(c, cookie) !== undefined) deleteCookie(c, COOKIES[cookie]);
}

/** Whose limits a request counts against. All teachers are one user, so each of their sessions has its own. */
export const limitKeyOf = (c: SiteContext, { role, serverId, user }: Visitor): string =>
  `${serverId} ${role === 'teacher' ? (tokenOf(c) ?? '') : user.id}`;

export async function visitorWith(c: SiteContext, token: string | undefined): Promise<Visitor | undefined> {
  const { app, clock, settings } = c.env;
  const { turma } = checkClassId({ turma: c.req.query('turma') });
  const found = token === undefined ? undefined : await app.signIn.identify(token, clock, turma);
  return found?.role === 'guest' && !settings.hasGuests ? undefined : found;
}

/** Also counts the request against their limit. */
export async function visitorOf(c: SiteContext): Promise<Visitor | undefined> {
  const visitor = await visitorWith(c, tokenOf(c));
  if (visitor) c.env.limits.calls.spend(limitKeyOf(c, visitor));
  return visitor;
}

export async function signedIn(c: SiteContext): Promise<Visitor> {
  const visitor = await visitorOf(c);
  if (!visitor) throw refusal(401, 'O seu acesso terminou. Entre de novo.');
  const classId = c.req.query('turma');
  if (classId !== undefined && classId !== visitor.serverId)
    throw refusal(404, 'Não achei essa turma. Volte ao início e escolha outra.');
  return visitor;
}
