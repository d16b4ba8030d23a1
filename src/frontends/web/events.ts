// The stream on which a page hears what changes with nobody asking.
import { Hono } from 'hono';
import { HOUR_MS } from '../../base/calendar.js';
import { call } from '../../screen/call.js';
import { toScreen } from './draw.js';
import { refusal } from './problems.js';
import { toRequest } from './requests.js';
import { holderOf, visitorOf } from './session.js';
import type { Env, Site } from './site.js';
import type { Listener } from './streams.js';
import { HEARTBEAT_MS, type Screen, type Push } from './wire.js';

/** So that a token that has expired stops hearing. */
const LONGEST_STREAM_MS = HOUR_MS;
/** A page this far behind has stopped reading. */
const MOST_UNSENT = 100;

/** Without the second, nginx would hold the events back. */
const HEADERS = { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' };

const toEvent = (push: Push): Uint8Array<ArrayBuffer> => new TextEncoder().encode(`data: ${JSON.stringify(push)}\n\n`);

function eventsFor(
  { streams }: Site,
  who: Pick<Listener, 'visitor' | 'holder' | 'tab'>,
  card?: Screen,
): ReadableStream<Uint8Array> {
  let release: () => void;
  function start(events: ReadableStreamDefaultController<Uint8Array>): void {
    const listener: Listener = {
      ...who,
      send(push) {
        events.enqueue(toEvent(push));
        if ((events.desiredSize ?? 0) < -MOST_UNSENT) listener.close();
      },
      close() {
        release();
        events.close();
      },
    };
    if (!streams.add(listener)) throw refusal(429, 'Há páginas demais do Verbete abertas. Feche algumas.');
    const hello = (): void => {
      listener.send({ type: 'hello', userId: who.visitor.user.id });
    };
    const timers = [setInterval(hello, HEARTBEAT_MS), setTimeout(listener.close, LONGEST_STREAM_MS)];
    release = () => {
      timers.forEach(clearTimeout);
      streams.remove(listener);
    };
    hello();
    if (card) listener.send({ type: 'screen', screen: card, isMinor: true });
  }
  return new ReadableStream({
    start,
    cancel: () => {
      release();
    },
  });
}

export function eventRoutes(site: Site): Hono<Env> {
  const routes = new Hono<Env>();
  routes.get('/eventos', async (c) => {
    const visitor = await visitorOf(site, c);
    // A browser does not tell the page why a stream was refused. Nothing would ever read the stream of a HEAD.
    if (!visitor || c.req.method === 'HEAD') return c.body(toEvent({ type: 'hello' }), 200, HEADERS);
    // A pupil's page follows the class's match, which may have moved on while it was not listening.
    const card =
      visitor.role === 'pupil' ? await site.app.liveMatch(toRequest(visitor, call(''), site.clock)) : undefined;
    const who = { visitor, holder: holderOf(c, visitor), tab: c.req.query('aba') ?? '' };
    const events = eventsFor(site, who, card && toScreen(visitor, card));
    site.spareConnection(c.env.incoming.socket);
    return c.body(events, 200, HEADERS);
  });
  return routes;
}
