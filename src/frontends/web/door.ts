// The ways in and out.
import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { z } from 'zod';
import type { NewSession, SignInRefusal } from '../../screen/sign-in.js';
import { SMALL_BODY, TOO_MANY_MISTAKES } from './limits.js';
import { bodyOf, refusal } from './problems.js';
import { ownRef } from './refs.js';
import { addressOf, clearCookie, readCookie, tokenOf, visitorOf, visitorWith, writeCookie } from './session.js';
import type { Env, Exchange, Site } from './site.js';
import type { Welcome } from './wire.js';

const typed = z.string().max(500);
const answer = z.boolean().optional();

export function doorRoutes(site: Site): Hono<Env> {
  const { app, settings, clock, limits, streams } = site;
  const { signIn } = app;

  async function welcome(c: Exchange, { token, visitor, opens }: NewSession): Promise<Response> {
    // A browser holds one session, and nobody could end the old one afterwards. A guest's games wait for their return.
    const former = tokenOf(c) ?? '';
    if ((await visitorWith(site, c, former))?.role === 'guest') writeCookie(site, c, 'guest', former);
    else await signIn.signOut(former, clock.now());
    if (visitor.role === 'guest') clearCookie(c, 'session');
    writeCookie(site, c, visitor.role === 'guest' ? 'guest' : 'session', token);
    return c.json({ opens } satisfies Welcome);
  }

  /**
   * A mistake is counted beforehand and given back, so that guesses sent at once cannot all slip in. Past the limit,
   * every failure gets the same answer, which tells nothing of the code.
   */
  async function attempt<Success extends object>(
    c: Exchange,
    make: (isWithinLimit: boolean) => Promise<Success | SignInRefusal | undefined>,
  ): Promise<Success> {
    const isWithinLimit = limits.mistakes.trySpend(addressOf(c));
    const outcome = await make(isWithinLimit);
    if (!outcome || (!isWithinLimit && 'problem' in outcome && outcome.field !== 'isReturning'))
      throw refusal(429, TOO_MANY_MISTAKES);
    const isMistake = 'problem' in outcome && ['code', 'pin'].includes(outcome.field);
    if (isWithinLimit && !isMistake) limits.mistakes.refund(addressOf(c));
    if ('problem' in outcome) throw refusal(403, outcome.problem, outcome.field);
    return outcome;
  }

  const routes = new Hono<Env>();
  routes.post('/visitante', async (c) => {
    if (!settings.hasGuests)
      throw refusal(403, 'Entre com o código da sua turma, ou pelo botão Abrir no navegador do Discord.');
    if (await visitorOf(site, c)) return c.json({});
    limits.guests.spend(addressOf(c));
    return welcome(c, await signIn.signInAsGuest(clock.now()));
  });
  routes.post('/link', SMALL_BODY, async (c) => {
    const { key } = await bodyOf(z.object({ key: typed }), c.req);
    const admission = await signIn.signInWithKey(key, clock.now());
    if (admission) return welcome(c, admission);
    throw refusal(403, 'Esse link já foi usado, ou expirou. Pegue outro no mesmo lugar.');
  });
  routes.post('/turma', SMALL_BODY, async (c) => {
    const { code } = await bodyOf(z.object({ code: typed }), c.req);
    return c.json(await attempt(c, async (isWithinLimit) => (isWithinLimit ? signIn.findClass(code) : undefined)));
  });
  routes.post('/entrar', SMALL_BODY, async (c) => {
    const newcomer = await bodyOf(
      z.object({ code: typed, name: typed, pin: typed, isFirstTime: answer, isReturning: answer }),
      c.req,
    );
    const device = readCookie(c, 'device') ?? randomUUID();
    const admission = await attempt(c, (mayBeNew) => signIn.join({ ...newcomer, device, mayBeNew }, clock.now()));
    writeCookie(site, c, 'device', device);
    streams.tellTeachers(admission.visitor.serverId);
    return welcome(c, admission);
  });
  routes.post('/sair', async (c) => {
    const [token, visitor] = [tokenOf(c), await visitorOf(site, c)];
    if (token !== undefined && visitor) {
      await signIn.signOut(token, clock.now());
      streams.close(ownRef(visitor.serverId, visitor.user.id));
    }
    clearCookie(c, 'session');
    if (visitor?.role === 'guest') clearCookie(c, 'guest');
    return c.json({});
  });
  return routes;
}
