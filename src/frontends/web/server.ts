// The HTTP server: the page's files and the API, behind the guards that keep other sites out.
import { createServer } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import type { Clock } from '../../base/clock.js';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { repeat } from '../../runtime/repeat.js';
import type { App } from '../../screen/app.js';
import type { Edit } from '../../screen/reply.js';
import { GUESTS_SERVER } from '../../screen/sign-in.js';
import { createLimits, limitConnections } from './limits.js';
import { NetworkAccess } from './network/access.js';
import { ELSEWHERE, garbled, refusal } from './refusals.js';
import { api } from './routes.js';
import type { Site, WebSettings } from './site.js';
import { Streams } from './streams.js';

const root = fileURLToPath(packageFile('dist/page'));
const computer = hostname().toLowerCase();
const [SELF, NONE] = [["'self'"], ["'none'"]];

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    ...{ scriptSrc: SELF, styleSrc: SELF, imgSrc: SELF, fontSrc: SELF, connectSrc: SELF },
    ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
  },
  xFrameOptions: 'DENY',
  // Left to the proxy, which is what holds the certificate.
  strictTransportSecurity: false,
});

const routes = new Hono<Site>()
  .use(SECURE_HEADERS)
  .use(async (c, next) => {
    // Any other host name could be another site's, pointed at this computer (DNS rebinding).
    const { url } = c.env.settings;
    const name = new URL(c.req.url).hostname;
    const isOwn =
      ['localhost', computer, `${computer}.local`].includes(name) || name === URL.parse(url ?? '')?.hostname;
    return isOwn || isIP(name.replace(/^\[|\]$/g, '')) ? next() : c.text(ELSEWHERE, 421);
  })
  .route('/api', api)
  .use(etag(), (c, next) => {
    // The browser checks its copy of the page each time, so that an upgrade shows at once.
    c.header('Cache-Control', 'no-cache');
    return next();
  })
  .get('/t/:code', serveStatic({ root, path: 'index.html' }))
  .get('/*', serveStatic({ root, precompressed: true }))
  .notFound((c) => c.text('Essa página não existe. Confira o endereço.', 404))
  .onError((error) => {
    // Hono's own refusals, as of malformed JSON, have no response and are in English.
    if (error instanceof HTTPException) return (error.res ? error : garbled()).getResponse();
    log.error({ err: error }, 'Um pedido da página falhou.');
    return refusal(503, 'Não consegui concluir isso agora. Tente de novo em instantes.').getResponse();
  });

/** Shorter than Discord's, which is set by how often a message may be edited. */
const SCHEDULER_PAUSE_MS = 200;
/** Longer than a pupil takes to think, and than a proxy keeps an idle connection. */
const KEEP_ALIVE_MS = 75_000;

export interface Web {
  /** Where other computers find the page now. */
  readonly addresses: () => Promise<string[]>;
  /** Shows an edit that came from another front end's scheduler. */
  readonly show: (edit: Edit) => void;
  /** Takes no new requests, and finishes those under way. */
  readonly stop: () => Promise<void>;
}

export async function startWeb(app: App, settings: WebSettings, clock: Clock): Promise<Web> {
  const streams = new Streams();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const network = new NetworkAccess(server, settings, (state) => {
    streams.tellTeachers({ type: 'network', state });
  });
  const env = {
    app,
    settings,
    clock,
    streams,
    network,
    limits: createLimits(),
    exemptConnection: limitConnections(server),
  };
  const underWay = new Set<unknown>();
  const listener = getRequestListener(async (request, bindings) => {
    const response = routes.fetch(request, { ...env, ...bindings });
    underWay.add(response);
    return Promise.resolve(response).finally(() => underWay.delete(response));
  });
  server.on('request', (request, response) => void listener(request, response));
  await network.start();

  const stopScheduler = repeat('web scheduler', SCHEDULER_PAUSE_MS, async () => {
    for await (const due of app.runDueJobs(clock, { prefix: GUESTS_SERVER })) if ('ref' in due) streams.show(due);
  });
  return {
    addresses: () => network.addresses(),
    show: streams.show,
    async stop() {
      await network.stop();
      server.close();
      await Promise.allSettled([stopScheduler(), ...underWay]);
      server.closeAllConnections();
    },
  };
}
