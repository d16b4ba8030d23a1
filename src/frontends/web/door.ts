// The ways in and out.
import { Hono } from 'hono';
import { z } from 'zod';
import type { Admission, Rebuff } from '../../screen/reception.js';
import { SMALL_BODY } from './limits.js';
import { bodyOf, refusal } from './problems.js';
import { ownRef } from './refs.js';
import { addressOf, signIn, signOut, tokenOf, visitorOf } from './session.js';
import type { Env, Exchange, Site } from './site.js';
import type { Welcome } from './wire.js';

const typed = z.string().max(500);

export function doorRoutes(site: Site): Hono<Env> {
  const { app, settings, clock, limits, streams } = site;
  const { reception } = app;

  async function welcome(c: Exchange, admission: Admission): Promise<Response> {
    // A browser holds one token, and nobody could end the old one's session afterwards.
    const former = tokenOf(c);
    if (former !== undefined) await reception.leave(former, clock());
    signIn(site, c, admission);
    return c.json({ opens: admission.opens } satisfies Welcome);
  }

  /** A mistake is counted beforehand and given back, so that guesses sent at once cannot all slip in. */
  async function attempt<Success extends object>(c: Exchange, make: () => Promise<Success | Rebuff>): Promise<Success> {
    limits.mistakes.spend(addressOf(c));
    const outcome = await make();
    if (!('problem' in outcome && ['code', 'pin'].includes(outcome.field))) limits.mistakes.refund(addressOf(c));
    if ('problem' in outcome) throw refusal(403, outcome.problem, outcome.field);
    return outcome;
  }

  const routes = new Hono<Env>();
  routes.post('/visitante', async (c) => {
    if (!settings.hasGuests)
      throw refusal(403, 'Entre com o código da sua turma, ou pelo botão Abrir no navegador do Discord.');
    if (await visitorOf(site, c)) return c.json({});
    limits.guests.spend(addressOf(c));
    return welcome(c, await reception.admitGuest(clock()));
  });
  routes.post('/link', SMALL_BODY, async (c) => {
    limits.strangers.spend(addressOf(c));
    const { key } = await bodyOf(z.object({ key: typed }), c.req);
    const admission = await reception.redeem(key, clock());
    if (admission) return welcome(c, admission);
    throw refusal(403, 'Esse link já foi usado, ou expirou. Pegue outro no mesmo lugar.');
  });
  routes.post('/turma', SMALL_BODY, async (c) => {
    limits.strangers.spend(addressOf(c));
    const { code } = await bodyOf(z.object({ code: typed }), c.req);
    return c.json(await attempt(c, () => reception.findClass(code)));
  });
  routes.post('/entrar', SMALL_BODY, async (c) => {
    limits.joins.spend(addressOf(c));
    const newcomer = await bodyOf(
      z.object({ code: typed, name: typed, pin: typed, isFirstTime: z.boolean().optional() }),
      c.req,
    );
    const admission = await attempt(c, () => reception.join(newcomer, clock()));
    streams.tellTeachers(admission.visitor.serverId);
    return welcome(c, admission);
  });
  routes.post('/sair', async (c) => {
    const [token, visitor] = [tokenOf(c), await visitorOf(site, c)];
    if (token !== undefined && visitor) {
      await reception.leave(token, clock());
      streams.close(ownRef(visitor.serverId, visitor.user.id));
    }
    signOut(c);
    return c.json({});
  });
  return routes;
}
