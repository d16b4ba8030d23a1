// The routes of the home page, and of the QR code that invites pupils to a class.
import { Hono } from 'hono';
import { renderSVG } from 'uqr';
import { call } from '../../screen/call.js';
import { GUESTS_SERVER, type Visitor } from '../../screen/sign-in.js';
import { localAddress, sharedAddresses } from './addresses.js';
import { backupsFor } from './backups.js';
import { toRequest } from './requests.js';
import { clearCookie, ipOf, readCookie, tokenOf, visitorOf, visitorWith, writeCookie } from './session.js';
import { typedJson, type Site, type SiteContext } from './site.js';

/** Who the home page is drawn for until they play, which makes them a guest. */
const ANONYMOUS: Visitor = { role: 'guest', user: { id: '', name: '' }, serverId: GUESTS_SERVER, roleIds: [] };

/** The address that the visitor came by goes first, since it is known to work. */
async function addressesFor(c: SiteContext): Promise<string[]> {
  const { origin } = new URL(c.req.url);
  return (await sharedAddresses(c.env.settings)).sort((a, b) => Number(b === origin) - Number(a === origin));
}

/** Renews a guest's cookie, and falls back on it once a session has ended. */
async function visitorOrGuest(c: SiteContext): Promise<Visitor | undefined> {
  const visitor = await visitorOf(c);
  if (!visitor) clearCookie(c, 'session');
  const guestToken = visitor?.role === 'guest' ? tokenOf(c) : readCookie(c, 'guest');
  const guest = await visitorWith(c, guestToken);
  if (guestToken !== undefined && guest) writeCookie(c, 'guest', guestToken);
  return visitor ?? guest;
}

export const homeRoutes = new Hono<Site>()
  .get('/inicio', async (c) => {
    const { app, settings, limits, clock } = c.env;
    const visitor = await visitorOrGuest(c);
    // With no `home`, the page offers only to join a class. That costs nothing, so it is also the answer to a flood.
    const mayPlay = visitor !== undefined || (settings.hasGuests && limits.strangers.trySpend(ipOf(c)));
    const home = mayPlay ? await app.home(toRequest(visitor ?? ANONYMOUS, call(''), clock)) : undefined;
    const addresses = mayPlay ? await addressesFor(c) : [];
    const classroom = home?.classPage?.classes.find(({ id }) => id === visitor?.serverId);
    return typedJson(c, {
      home,
      visitor: visitor && { ...visitor.user, role: visitor.role },
      address: addresses.at(0),
      invitation: classroom && { code: classroom.code, addresses, localAddress: localAddress(settings) },
      offersBackups: visitor && (await backupsFor(c, visitor)) !== undefined,
    });
  })
  .get('/qr/:code{[A-Z0-9]{6}}', async (c) => {
    const addresses = await addressesFor(c);
    const asked = addresses.find((address) => address === c.req.query('endereco'));
    const link = `${asked ?? addresses[0] ?? localAddress(c.env.settings)}/t/${c.req.param('code')}`;
    return c.body(renderSVG(link, { border: 3 }), 200, { 'content-type': 'image/svg+xml' });
  });
