// The routes that the page calls: for play, for the home page and for backups. Signing in is in session.ts.
import { Readable } from 'node:stream';
import { Hono, type TypedResponse } from 'hono';
import type { hc, InferResponseType } from 'hono/client';
import { streamSSE } from 'hono/streaming';
import { validator } from 'hono/validator';
import { renderSVG } from 'uqr';
import { z } from 'zod';
import { call, type Call, parseCall } from '../../screen/call.js';
import { MAX_LIST_BYTES, type Request } from '../../screen/request.js';
import { GUESTS_SERVER, type Visitor } from '../../screen/sign-in.js';
import { toScreen } from './draw.js';
import { bodyUpTo, ELSEWHERE, fields, refusal, showFailure, smallBody } from './refusals.js';
import { serverRef, toRequest } from './requests.js';
import { ipOf, limitKeyOf, signedIn, signInRoutes, visitorOf, visitorOrGuest } from './session.js';
import { type Backups, isLocalUrl, isThisComputer, localAddress, type Site, type SiteContext } from './site.js';
import { writePush } from './streams.js';
import { type Answer, NOW_HEADER, UPLOAD_TOO_BIG } from './wire.js';

const checkCall: (given: unknown) => Call = fields({ command: z.string(), args: z.record(z.string(), z.string()) });

/** `c.json`, but the page's client sees the body's own type. Hono's would lose a recursive one, such as `Text`. */
const typedJson = <Body>(c: SiteContext, body: Body): TypedResponse<Body, 200, 'json'> =>
  c.json(body) as TypedResponse<Body, 200, 'json'>;

async function answer(
  c: SiteContext,
  asked: Call,
  upload?: Request['upload'],
): Promise<TypedResponse<Answer, 200, 'json'>> {
  const { app, streams, clock } = c.env;
  const visitor = await signedIn(c);
  const request = toRequest(visitor, asked, clock);
  const pageAddress = (): Promise<string | undefined> =>
    chosenAddress(c).then((address) => (address === undefined || isLocalUrl(address) ? undefined : address));
  const { message, form, post, edit, replaces, isRefusal, home, saved } = await app.handle({
    ...request,
    upload,
    pageAddress,
  });
  const everyone = serverRef(visitor.serverId);
  if (edit) streams.show(edit);
  if (post) {
    const newer = post.receipt && (await app.delivered(post.receipt, everyone, clock));
    streams.show({ ref: everyone, message: newer ?? post.message });
  }
  if (home) streams.close(everyone);
  const shown = message ?? post?.message;
  const screen = shown && toScreen(visitor, shown);
  return typedJson(c, { screen, form, replaces: replaces !== undefined, isRefusal, home, saved });
}

/** A backup holds every class, so it moves only at a teacher's request, from the computer that runs the program. */
async function backupsFor(c: SiteContext, { role }: Visitor): Promise<Backups | undefined> {
  const isAllowed = role === 'teacher' && isThisComputer(c);
  const { backups } = c.env.settings;
  return isAllowed && (await backups?.areOffered()) ? backups : undefined;
}

async function withBackups<T>(c: SiteContext, work: (backups: Backups) => Promise<T>): Promise<T> {
  const backups = await backupsFor(c, await signedIn(c));
  if (!backups) throw refusal(403, 'As cópias são só para quem dá a aula, no computador em que o Verbete está aberto.');
  return work(backups).catch(showFailure);
}

const seesNetwork = ({ env }: SiteContext, visitor?: Visitor): boolean =>
  visitor?.role === 'teacher' && env.network.isUpToTeacher;

/** Who the home page is drawn for until they play, which makes them a guest. */
const ANONYMOUS: Visitor = { role: 'guest', user: { id: '', name: '' }, serverId: GUESTS_SERVER, roleIds: [] };

/** The address that the visitor came by goes first, since it is known to work. */
async function addressesFor(c: SiteContext): Promise<string[]> {
  const { origin } = new URL(c.req.url);
  return (await c.env.network.addresses()).sort((a, b) => Number(b === origin) - Number(a === origin));
}

/** The one that the teacher has picked, if it is still one of this computer's. */
async function chosenAddress(c: SiteContext): Promise<string | undefined> {
  const addresses = await addressesFor(c);
  return addresses.find((address) => address === c.req.query('endereco')) ?? addresses[0];
}

export const api = new Hono<Site>()
  .use((c, next) => {
    // Browsers send `Sec-Fetch-Site` only over HTTPS or to localhost, but `Origin` with every request that can do harm.
    const { origin, 'sec-fetch-site': site = 'same-origin' } = c.req.header();
    const isOwn = origin === undefined || origin === c.env.settings.url || origin === new URL(c.req.url).origin;
    if (!isOwn || !['same-origin', 'none'].includes(site)) throw refusal(403, ELSEWHERE);
    c.header('Cache-Control', 'no-store');
    c.header(NOW_HEADER, String(c.env.clock.now().getTime()));
    return next();
  })
  .route('/', signInRoutes)
  // A press, a guess, a form or a file with its answer, and the stream of changes that the page did not ask for.
  .post('/chamada', smallBody, validator('json', checkCall), async (c) => answer(c, c.req.valid('json')))
  // Checked before any of the file is read.
  .use('/arquivo', async (c: SiteContext, next) => {
    const visitor = await signedIn(c);
    if (visitor.role !== 'teacher') throw refusal(403, 'Só quem dá a aula pode enviar arquivos.');
    if (c.env.limits.uploads.spend(limitKeyOf(c, visitor), c.env.clock.now())) return next();
    throw refusal(429, 'Foram muitos arquivos seguidos. Espere um minuto e tente de novo.');
  })
  .use('/arquivo', bodyUpTo(MAX_LIST_BYTES, UPLOAD_TOO_BIG))
  .post('/arquivo', validator('query', fields({ chamada: z.string() })), async (c) => {
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const upload = { size: bytes.length, read: () => Promise.resolve(bytes) };
    return answer(c, parseCall(c.req.valid('query').chamada), upload);
  })
  .get('/eventos', async (c) => {
    const { app, clock, streams, exemptConnection, incoming } = c.env;
    const visitor = await visitorOf(c);
    // Without this, nginx would hold the events back.
    c.header('X-Accel-Buffering', 'no');
    // Not a 401, since a browser does not tell the page why a stream was refused. A HEAD's stream would never be read.
    if (!visitor || c.req.method === 'HEAD') return streamSSE(c, (events) => writePush(events, { type: 'hello' }));
    // A pupil's page follows the class's match, which may have moved on while the page was not connected.
    const card = visitor.role === 'pupil' ? await app.liveMatch(toRequest(visitor, call(''), clock)) : undefined;
    const response = streams.open(c, { id: c.req.query('aba') ?? '', visitor, limitKey: limitKeyOf(c, visitor) }, card);
    exemptConnection(incoming.socket);
    // The network, too, may have changed meanwhile.
    if (seesNetwork(c, visitor)) streams.tellTeachers({ type: 'network', state: await c.env.network.state() });
    return response;
  })
  // The home page, and the QR code that invites pupils to a class.
  .get('/inicio', async (c) => {
    const { app, settings, limits, clock } = c.env;
    const visitor = await visitorOrGuest(c);
    // With no `home`, the page offers only to join a class. That costs nothing, so it is also the answer to a flood.
    const mayPlay = visitor !== undefined || (settings.hasGuests && limits.strangers.spend(ipOf(c), clock.now()));
    const asked = call('', { lugar: c.req.query('lugar') });
    const home = mayPlay ? await app.home(toRequest(visitor ?? ANONYMOUS, asked, clock)) : undefined;
    const addresses = mayPlay ? await addressesFor(c) : [];
    const classroom = home?.classPage?.classes.find(({ id }) => id === visitor?.serverId);
    return typedJson(c, {
      home,
      visitor: visitor && { ...visitor.user, role: visitor.role },
      address: addresses.at(0),
      invitation: classroom && { code: classroom.code, addresses, localAddress: localAddress(settings) },
      network: seesNetwork(c, visitor) ? { ...(await c.env.network.state()), canChange: isThisComputer(c) } : undefined,
      offersBackups: visitor && (await backupsFor(c, visitor)) !== undefined,
    });
  })
  .get('/qr/:code{[A-Z0-9]{6}}', async (c) => {
    const link = `${(await chosenAddress(c)) ?? localAddress(c.env.settings)}/t/${c.req.param('code')}`;
    return c.body(renderSVG(link, { border: 3 }), 200, { 'content-type': 'image/svg+xml' });
  })
  .post('/rede', smallBody, validator('json', fields({ isOpen: z.boolean() })), async (c) => {
    if (!seesNetwork(c, await signedIn(c)) || !isThisComputer(c))
      throw refusal(403, 'Só quem dá a aula pode fazer isso, no computador em que o Verbete está aberto.');
    await (c.req.valid('json').isOpen ? c.env.network.open() : c.env.network.close()).catch(showFailure);
    return c.json({});
  })
  .post('/copia/baixar', async (c) => {
    const file = await withBackups(c, (backups) => backups.make());
    return c.body(Readable.toWeb(file) as ReadableStream, 200, { 'content-type': 'application/gzip' });
  })
  .post('/copia/enviar', async (c) => c.json(await withBackups(c, (backups) => backups.receive(c.env.incoming))))
  .post('/copia/restaurar', smallBody, validator('json', fields({ id: z.string() })), async (c) => {
    const news = await withBackups(c, (backups) => backups.restore(c.req.valid('json').id));
    c.env.streams.close();
    return c.json({ news });
  });

/** Who the visitor is, and their home page. */
export type Start = InferResponseType<ReturnType<typeof hc<typeof api>>['inicio']['$get']>;
