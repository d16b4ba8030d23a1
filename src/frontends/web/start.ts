// The first page, and the invitation to a class.
import { Hono } from 'hono';
import { renderSVG } from 'uqr';
import { call } from '../../screen/call.js';
import type { Visitor } from '../../screen/sign-in.js';
import { localAddress, sharedAddresses } from './addresses.js';
import { backupsFor } from './backups.js';
import { PASSER_BY, toRequest } from './requests.js';
import { addressOf, clearCookie, readCookie, tokenOf, visitorOf, visitorWith, writeCookie } from './session.js';
import type { Env, Exchange, Site } from './site.js';
import type { Start } from './wire.js';

/** The address by which the visitor came, if it is one of several, is known to work. */
async function addressesFor({ settings }: Site, c: Exchange): Promise<string[]> {
  const { origin } = new URL(c.req.url);
  return (await sharedAddresses(settings)).sort((a, b) => Number(b === origin) - Number(a === origin));
}

/** Keeps a guest's cookie from expiring, and falls back on it once a session has ended. */
async function arriving(site: Site, c: Exchange): Promise<Visitor | undefined> {
  const visitor = await visitorOf(site, c);
  if (!visitor) clearCookie(c, 'session');
  const guestToken = visitor?.role === 'guest' ? tokenOf(c) : readCookie(c, 'guest');
  const guest = await visitorWith(site, c, guestToken);
  if (guestToken !== undefined && guest) writeCookie(site, c, 'guest', guestToken);
  return visitor ?? guest;
}

export function startRoutes(site: Site): Hono<Env> {
  const { app, settings, limits, clock } = site;
  const routes = new Hono<Env>();
  routes.get('/inicio', async (c) => {
    const visitor = await arriving(site, c);
    // Under a flood, the page offers only the way into a class, which costs nothing to draw.
    if (!visitor && !(settings.hasGuests && limits.strangers.trySpend(addressOf(c)))) return c.json({} satisfies Start);
    const home = await app.home(toRequest(visitor ?? PASSER_BY, call(''), clock));
    const classroom = home.classPage?.classes.find(({ id }) => id === visitor?.serverId);
    const addresses = await addressesFor(site, c);
    return c.json({
      home,
      visitor: visitor && { ...visitor.user, role: visitor.role },
      address: addresses[0],
      invitation: classroom && { code: classroom.code, addresses, localAddress: localAddress(settings) },
      offersBackups: visitor && (await backupsFor(site, c, visitor)) !== undefined,
    } satisfies Start);
  });

  routes.get('/qr/:code{[A-Z0-9]{6}}', async (c) => {
    const addresses = await addressesFor(site, c);
    const address = addresses.find((one) => one === c.req.query('endereco')) ?? addresses[0] ?? localAddress(settings);
    const svg = renderSVG(`${address}/t/${c.req.param('code')}`, { border: 3 });
    return c.body(svg, 200, { 'content-type': 'image/svg+xml' });
  });
  return routes;
}
