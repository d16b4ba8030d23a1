// Who a request is from, and the routes for signing in and out. Rights come from the cookie alone.
import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { validator } from 'hono/validator';
import { z } from 'zod';
import type { NewSession, SignInRefusal, Visitor } from '../../screen/sign-in.js';
import { fields, refusal, smallBody } from './refusals.js';
import { ownRef } from './requests.js';
import type { Site, SiteContext } from './site.js';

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

const readCookie = (c: SiteContext, cookie: Cookie): string | undefined => getCookie(c, COOKIES[cookie]);
const tokenOf = (c: SiteContext): string | undefined => readCookie(c, 'session') ?? readCookie(c, 'guest');
export const ipOf = (c: SiteContext): string => c.env.incoming.socket.remoteAddress ?? '';

function writeCookie(c: SiteContext, cookie: Cookie, value: string): void {
  const { url } = c.env.settings;
  const isProxied = c.req.header('origin') === url || new URL(c.req.url).host === URL.parse(url ?? '')?.host;
  setCookie(c, COOKIES[cookie], value, {
    httpOnly: true,
    sameSite: 'Strict',
    secure: url?.startsWith('https:') === true && isProxied,
    maxAge: cookie === 'session' ? undefined : LASTING_SECONDS,
  });
}

function clearCookie(c: SiteContext, cookie: Cookie): void {
  if (readCookie(c, cookie) !== undefined) deleteCookie(c, COOKIES[cookie]);
}

/** Whose limits a request counts against. All teachers are one user, so each of their sessions has its own. */
export const limitKeyOf = (c: SiteContext, { role, serverId, user }: Visitor): string =>
  `${serverId} ${role === 'teacher' ? (tokenOf(c) ?? '') : user.id}`;

async function visitorWith(c: SiteContext, token: string | undefined): Promise<Visitor | undefined> {
  const { app, clock, settings } = c.env;
  const { turma } = checkClassId({ turma: c.req.query('turma') });
  const found = token === undefined ? undefined : await app.signIn.identify(token, clock, turma);
  return found?.role === 'guest' && !settings.hasGuests ? undefined : found;
}

/** Also counts the request against their limit. */
export async function visitorOf(c: SiteContext): Promise<Visitor | undefined> {
  const visitor = await visitorWith(c, tokenOf(c));
  if (visitor && !c.env.limits.calls.spend(limitKeyOf(c, visitor), c.env.clock.now()))
    throw refusal(429, 'Calma! Você está indo rápido demais. Espere alguns segundos e tente de novo.');
  return visitor;
}

/** Renews a guest's cookie, and falls back on it once a session has ended. */
export async function visitorOrGuest(c: SiteContext): Promise<Visitor | undefined> {
  const visitor = await visitorOf(c);
  if (!visitor) clearCookie(c, 'session');
  const guestToken = visitor?.role === 'guest' ? tokenOf(c) : readCookie(c, 'guest');
  const guest = await visitorWith(c, guestToken);
  if (guestToken !== undefined && guest) writeCookie(c, 'guest', guestToken);
  return visitor ?? guest;
}

export async function signedIn(c: SiteContext): Promise<Visitor> {
  const visitor = await visitorOf(c);
  if (!visitor) throw refusal(401, 'O seu acesso terminou. Entre de novo.');
  const classId = c.req.query('turma');
  if (classId !== undefined && classId !== visitor.serverId)
    throw refusal(404, 'Não achei essa turma. Volte ao início e escolha outra.');
  return visitor;
}

const TOO_MANY_MISTAKES =
  'Foram muitos códigos errados nesta rede. Se você já é da turma, confira o código, o nome e o PIN. Se é a sua primeira vez, espere cinco minutos.';

const text = z.string().max(500);
const flag = z.boolean().optional();
const checkPupil = fields({
  code: text,
  name: text,
  pupilId: text.optional(),
  pin: text,
  isFirstTime: flag,
  isReturning: flag,
});

async function startSession(c: SiteContext, { token, visitor }: NewSession): Promise<void> {
  // The browser's old session is ended now, since nobody could end it later. A guest's is kept for their return.
  const former = tokenOf(c) ?? '';
  if ((await visitorWith(c, former))?.role === 'guest') writeCookie(c, 'guest', former);
  else await c.env.app.signIn.signOut(former, c.env.clock.now());
  if (visitor.role === 'guest') clearCookie(c, 'session');
  writeCookie(c, visitor.role === 'guest' ? 'guest' : 'session', token);
}

/**
 * Limits wrong codes and PINs. Each attempt is counted first and refunded if it was right, so that many sent at once
 * cannot all slip in. Past the limit, every failure gets the same answer, which tells nothing of the code.
 */
async function limitMistakes<Success extends object>(
  c: SiteContext,
  attempt: (isWithinLimit: boolean) => Promise<Success | SignInRefusal> | false,
): Promise<Success> {
  const { mistakes } = c.env.limits;
  const isWithinLimit = mistakes.spend(ipOf(c), c.env.clock.now());
  const outcome = await attempt(isWithinLimit);
  if (!outcome || (!isWithinLimit && 'problem' in outcome && outcome.field !== 'isReturning'))
    throw refusal(429, TOO_MANY_MISTAKES);
  const isMistake = 'problem' in outcome && ['code', 'pin'].includes(outcome.field);
  if (isWithinLimit && !isMistake) mistakes.refund(ipOf(c));
  if ('problem' in outcome) throw refusal(403, outcome.problem, outcome.field);
  return outcome;
}

export const signInRoutes = new Hono<Site>()
  .post('/visitante', async (c) => {
    const { app, settings, limits, clock } = c.env;
    if (!settings.hasGuests)
      throw refusal(403, 'Entre com o código da sua turma, ou pelo botão Abrir no navegador do Discord.');
    if (await visitorOf(c)) return c.json({});
    if (!limits.guests.spend(ipOf(c), clock.now()))
      throw refusal(429, 'Muita gente entrou agora há pouco. Espere alguns minutos e tente de novo.');
    await startSession(c, await app.signIn.signInAsGuest(clock.now()));
    return c.json({});
  })
  .post('/link', smallBody, validator('json', fields({ key: text })), async (c) => {
    const session = await c.env.app.signIn.signInWithKey(c.req.valid('json').key, c.env.clock.now());
    if (!session) throw refusal(403, 'Esse link já foi usado, ou expirou. Pegue outro no mesmo lugar.');
    await startSession(c, session);
    return c.json({ opens: session.opens });
  })
  .post('/turma', smallBody, validator('json', fields({ code: text })), async (c) => {
    const { code } = c.req.valid('json');
    return c.json(await limitMistakes(c, (isWithinLimit) => isWithinLimit && c.env.app.signIn.findClass(code)));
  })
  .post('/entrar', smallBody, validator('json', checkPupil), async (c) => {
    const { app, clock, streams } = c.env;
    const pupil = { ...c.req.valid('json'), device: readCookie(c, 'device') ?? randomUUID() };
    const session = await limitMistakes(c, (mayBeNew) => app.signIn.join({ ...pupil, mayBeNew }, clock.now()));
    writeCookie(c, 'device', pupil.device);
    streams.announceJoin(session.visitor.serverId);
    await startSession(c, session);
    return c.json({});
  })
  .post('/sair', async (c) => {
    const [token, visitor] = [tokenOf(c), await visitorOf(c)];
    if (token !== undefined && visitor) {
      await c.env.app.signIn.signOut(token, c.env.clock.now());
      c.env.streams.close(ownRef(visitor.serverId, visitor.user.id));
    }
    clearCookie(c, 'session');
    if (visitor?.role === 'guest') clearCookie(c, 'guest');
    return c.json({});
  });
