// All the routes, behind the guards that keep other sites out.
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import type { hc, InferResponseType } from 'hono/client';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { backupRoutes } from './backups.js';
import { callRoutes } from './calls.js';
import { homeRoutes } from './home.js';
import { garbled, refusal } from './refusals.js';
import { signInRoutes } from './sign-in.js';
import type { Site } from './site.js';
import { NOW_HEADER } from './wire.js';

const root = fileURLToPath(packageFile('dist/page'));
const computer = hostname().toLowerCase();
const [SELF, NONE] = [["'self'"], ["'none'"]];
const ELSEWHERE =
  'O pedido veio de outro endereço. Se o Verbete está atrás de um proxy, ponha o endereço público em WEB_URL.';

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    ...{ scriptSrc: SELF, styleSrc: SELF, imgSrc: SELF, fontSrc: SELF, connectSrc: SELF },
    ...{ defaultSrc: NONE, baseUri: NONE, formAction: NONE, frameAncestors: NONE },
  },
  xFrameOptions: 'DENY',
  // Left to the proxy, which is what holds the certificate.
  strictTransportSecurity: false,
});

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
  .route('/', callRoutes)
  .route('/', homeRoutes)
  .route('/', signInRoutes)
  .route('/copia', backupRoutes);

/** Who the visitor is, and their home page. */
export type Start = InferResponseType<ReturnType<typeof hc<typeof api>>['inicio']['$get']>;

export const routes = new Hono<Site>()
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
