import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Clock } from '../../base/clock.js';
import { errorCode, Failure } from '../../runtime/failure.js';
import { repeat } from '../../runtime/repeat.js';
import type { App } from '../../screen/app.js';
import type { Edit } from '../../screen/reply.js';
import { GUESTS_SERVER } from '../../screen/sign-in.js';
import { limitConnections } from './connections.js';
import { createLimits } from './limits.js';
import { routes } from './routes.js';
import type { WebSettings } from './site.js';
import { Streams } from './streams.js';

/** Shorter than Discord's, which is set by how often a message may be edited. */
const SCHEDULER_PAUSE_MS = 200;
/** A whole class arrives in the same second. */
const BACKLOG = 2048;
/** Longer than a pupil takes to think, and than a proxy keeps an idle connection. */
const KEEP_ALIVE_MS = 75_000;

export interface Web {
  /** Shows an edit that came from another front end's scheduler. */
  readonly show: (edit: Edit) => void;
  /** Takes no new requests, and finishes those under way. */
  readonly stop: () => Promise<void>;
}

export async function startWeb(app: App, settings: WebSettings, clock: Clock): Promise<Web> {
  const streams = new Streams();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const env = {
    app,
    settings,
    clock,
    streams,
    limits: createLimits(clock),
    exemptConnection: limitConnections(server),
  };
  const underWay = new Set<unknown>();
  const listener = getRequestListener(async (request, bindings) => {
    const response = routes.fetch(request, { ...env, ...bindings });
    underWay.add(response);
    return Promise.resolve(response).finally(() => underWay.delete(response));
  });
  server.on('request', (request, response) => void listener(request, response));
  const { port, onNetwork } = settings;
  // Nobody can reach a container's loopback address. There, how the port is published decides who gets in.
  server.listen({ port, host: onNetwork || settings.inContainer ? undefined : '127.0.0.1', backlog: BACKLOG });
  await once(server, 'listening').catch((error: unknown) => {
    throw new Failure(
      `Não consegui abrir a porta ${port} (${errorCode(error) ?? 'erro desconhecido'}): escolha outra em WEB_PORT.`,
    );
  });

  const stopScheduler = repeat('web scheduler', SCHEDULER_PAUSE_MS, async () => {
    for await (const due of app.runDueJobs(clock, { prefix: GUESTS_SERVER })) if ('ref' in due) streams.show(due);
  });
  return {
    show: streams.show,
    async stop() {
      server.close();
      await Promise.allSettled([stopScheduler(), ...underWay]);
      server.closeAllConnections();
    },
  };
}
