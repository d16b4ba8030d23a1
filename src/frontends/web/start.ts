// The first page, and the invitation to a class.
import { Hono } from 'hono';
import { renderSVG } from 'uqr';
import { call } from '../../screen/call.js';
import { localAddress, sharedAddresses } from './addresses.js';
import { PASSER_BY, toRequest } from './requests.js';
import { visitorOf } from './session.js';
import type { Env, Exchange, Site } from './site.js';
import type { Invitation, Start } from './wire.js';

/** The address by which the visitor came, if it is one of several, is known to work. */
function sharedAddress({ settings }: Site, c: Exchange): string | undefined {
  const shared = sharedAddresses(settings);
  return shared.find((one) => one === new URL(c.req.url).origin) ?? shared[0];
}

function invitation(site: Site, c: Exchange, code: string): Invitation {
  const address = sharedAddress(site, c);
  return { code, address: address ?? localAddress(site.settings), isReachable: address !== undefined };
}

export function startRoutes(site: Site): Hono<Env> {
  const { app, settings, clock } = site;
  const routes = new Hono<Env>();
  routes.get('/inicio', async (c) => {
    const visitor = await visitorOf(site, c);
    if (!visitor && !settings.hasGuests) return c.json({} satisfies Start);
    const home = await app.reception.home(toRequest(visitor ?? PASSER_BY, call(''), clock));
    const classroom = home.desk?.classes.find(({ id }) => id === visitor?.serverId);
    return c.json({
      home,
      visitor: visitor && { ...visitor.user, role: visitor.role },
      address: sharedAddress(site, c),
      invitation: classroom && invitation(site, c, classroom.code),
    } satisfies Start);
  });
  routes.get('/qr/:code{[A-Z0-9]{6}}', (c) => {
    const { address, code } = invitation(site, c, c.req.param('code'));
    return c.body(renderSVG(`${address}/t/${code}`, { border: 3 }), 200, { 'content-type': 'image/svg+xml' });
  });
  return routes;
}
