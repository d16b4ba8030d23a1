import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { callRoutes } from './calls.js';
import { doorRoutes } from './door.js';
import { eventRoutes } from './events.js';
import { ownHostOnly, ownOriginOnly, SECURE_HEADERS } from './guards.js';
import { refusal } from './problems.js';
import type { Env, Site } from './site.js';
import { startRoutes } from './start.js';
import { NOW_HEADER } from './wire.js';

const TRY_AGAIN = 'Não consegui concluir isso agora. Tente de novo em instantes.';

function api(site: Site): Hono<Env> {
  return new Hono<Env>()
    .use(ownOriginOnly(site.settings), (c, next) => {
      c.header('Cache-Control', 'no-store');
      c.header(NOW_HEADER, String(site.clock().getTime()));
      return next();
    })
    .route('/', callRoutes(site))
    .route('/', startRoutes(site))
    .route('/', doorRoutes(site))
    .route('/', eventRoutes(site));
}

/** Asked for again each time, so that an upgrade shows at once. */
function files(): Hono<Env> {
  const root = fileURLToPath(packageFile('dist/page'));
  return new Hono<Env>()
    .use(etag(), (c, next) => {
      c.header('Cache-Control', 'no-cache');
      return next();
    })
    .get('/t/:code', serveStatic({ root, path: 'index.html' }))
    .get('/*', serveStatic({ root, precompressed: true }));
}

export function createRoutes(site: Site): Hono<Env> {
  return new Hono<Env>()
    .use(SECURE_HEADERS, ownHostOnly(site.settings))
    .route('/api', api(site))
    .route('/', files())
    .notFound((c) => c.text('Essa página não existe. Confira o endereço.', 404))
    .onError((error) => {
      if (error instanceof HTTPException) return error.getResponse();
      log.error({ err: error }, 'Um pedido da página falhou.');
      return refusal(503, TRY_AGAIN).getResponse();
    });
}
