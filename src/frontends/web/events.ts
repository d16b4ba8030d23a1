// The stream on which a page hears what changes with nobody asking.
import { once } from 'node:events';
import { Hono } from 'hono';
import { streamSSE, type SSEStreamingApi } from 'hono/streaming';
import { HOUR_MS } from '../../base/calendar.js';
import type { Visitor } from '../../screen/reception.js';
import { refusal } from './problems.js';
import { visitorOf } from './session.js';
import type { Env, Site } from './site.js';
import { HEARTBEAT_MS, type Push } from './wire.js';

/** So that a token that has expired stops hearing. */
const LONGEST_STREAM_MS = HOUR_MS;
/** A page this far behind has stopped reading. */
const MOST_UNSENT = 100;

async function listen({ streams }: Site, stream: SSEStreamingApi, visitor: Visitor, tab: string): Promise<void> {
  const over = new AbortController();
  const close = (): void => {
    over.abort();
  };
  let unsent = 0;
  function send(push: Push): void {
    if (++unsent > MOST_UNSENT) close();
    else void stream.writeSSE({ data: JSON.stringify(push) }).then(() => unsent--);
  }
  const hello = (): void => {
    send({ type: 'hello', userId: visitor.user.id });
  };

  const remove = streams.add({ visitor, tab, send, close });
  const timers = [setInterval(hello, HEARTBEAT_MS), setTimeout(close, LONGEST_STREAM_MS)];
  stream.onAbort(close);
  hello();
  await once(over.signal, 'abort');
  timers.forEach(clearTimeout);
  remove();
}

export function eventRoutes(site: Site): Hono<Env> {
  const routes = new Hono<Env>();
  routes.get('/eventos', async (c) => {
    const visitor = await visitorOf(site, c);
    // A browser does not tell the page why a stream was refused.
    if (!visitor)
      return streamSSE(c, (stream) => stream.writeSSE({ data: JSON.stringify({ type: 'hello' } satisfies Push) }));
    // Hono answers a HEAD with this route, and nothing would ever close its stream.
    if (c.req.method === 'HEAD') return c.body(null);

    const tab = c.req.query('aba') ?? '';
    if (!site.streams.makeRoom(visitor, tab))
      throw refusal(429, 'Há páginas demais do Verbete abertas. Feche algumas.');
    // Or nginx would hold the events back.
    c.header('X-Accel-Buffering', 'no');
    return streamSSE(c, (stream) => listen(site, stream, visitor, tab));
  });
  return routes;
}
