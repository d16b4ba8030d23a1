// The routes for signing in and out.
import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { z } from 'zod';
import type { NewSession, SignInRefusal } from '../../screen/sign-in.js';
import { TOO_MANY_MISTAKES } from './limits.js';
import { ownRef } from './refs.js';
import { fields, refusal, smallBody } from './refusals.js';
import { clearCookie, ipOf, readCookie, tokenOf, visitorOf, visitorWith, writeCookie } from './session.js';
import type { Site, SiteContext } from './site.js';

const text = z.string().max(500);
const flag = z.boolean().optional();
const checkPupil = fields({ code: text, name: text, pin: text, isFirstTime: flag, isReturning: flag });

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
  const isWithinLimit = mistakes.trySpend(ipOf(c));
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
    limits.guests.spend(ipOf(c));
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
