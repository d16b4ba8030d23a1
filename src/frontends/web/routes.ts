import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { log } from '../../runtime/log.js';
import { packageFile } from '../../runtime/package.js';
import { backupRoutes } from './backups.js';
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
  const routes = new Hono<Env>();
  routes.use(ownOriginOnly(site.settings), (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header(NOW_HEADER, String(site.clock.now().getTime()));
    return next();
  });
  routes.route('/', callRoutes(site));
  routes.route('/', startRoutes(site));
  routes.route('/', doorRoutes(site));
  routes.route('/', eventRoutes(site));
  routes.route('/', backupRoutes(site));
  return routes;
}

/** Asked for again each time, so that an upgrade shows at once. */
function files(): Hono<Env> {
  const root = fileURLToPath(packageFile('dist/page'));
  const routes = new Hono<Env>();
  routes.use(etag(), (c, next) => {
    c.header('Cache-Control', 'no-cache');
    return next();
  });
  routes.get('/t/:code', serveStatic({ root, path: 'index.html' }));
  routes.get('/*', serveStatic({ root, precompressed: true }));
  return routes;
}

export function createRoutes(site: Site): Hono<Env> {
  const routes = new Hono<Env>();
  routes.use(SECURE_HEADERS, ownHostOnly(site.settings));
  routes.route('/api', api(site));
  routes.route('/', files());
  routes.notFound((c) => c.text('Essa página não existe. Confira o endereço.', 404));
  routes.onError((error) => {
    if (error instanceof HTTPException) return error.getResponse();
    log.error({ err: error }, 'Um pedido da página falhou.');
    return refusal(503, TRY_AGAIN).getResponse();
  });
  return routes;
}
