// The routes of play: a press, a guess, a form or a file with its answer, and the stream of what changes unasked.
import { Hono, type TypedResponse } from 'hono';
import { streamSSE } from 'hono/streaming';
import { validator } from 'hono/validator';
import { z } from 'zod';
import { call, parseCall, type Call } from '../../screen/call.js';
import { MAX_LIST_BYTES, type Request } from '../../screen/request.js';
import { toScreen } from './draw.js';
import { serverRef } from './refs.js';
import { bodyUpTo, fields, refusal, smallBody } from './refusals.js';
import { toRequest } from './requests.js';
import { limitKeyOf, signedIn, visitorOf } from './session.js';
import { typedJson, type Site, type SiteContext } from './site.js';
import { writePush } from './streams.js';
import { type Answer, UPLOAD_TOO_BIG } from './wire.js';

const checkCall: (given: unknown) => Call = fields({ command: z.string(), args: z.record(z.string(), z.string()) });

async function answer(
  c: SiteContext,
  asked: Call,
  upload?: Request['upload'],
): Promise<TypedResponse<Answer, 200, 'json'>> {
  const { app, streams, clock } = c.env;
  const visitor = await signedIn(c);
  const request = toRequest(visitor, asked, clock);
  const { message, form, post, edit, replaces, isRefusal, home } = await app.handle({ ...request, upload });
  const everyone = serverRef(visitor.serverId);
  if (edit) streams.show(edit);
  if (post) {
    const newer = post.receipt && (await app.delivered(post.receipt, everyone, clock));
    streams.show({ ref: everyone, message: newer ?? post.message });
  }
  if (home) streams.close(everyone);
  const shown = message ?? post?.message;
  const screen = shown && toScreen(visitor, shown);
  return typedJson(c, { screen, form, replaces: replaces !== undefined, isRefusal, home });
}

export const callRoutes = new Hono<Site>()
  .post('/chamada', smallBody, validator('json', checkCall), async (c) => answer(c, c.req.valid('json')))
  // Before any of the file is read.
  .use('/arquivo', async (c: SiteContext, next) => {
    const visitor = await signedIn(c);
    if (visitor.role !== 'teacher') throw refusal(403, 'Só quem dá a aula pode enviar arquivos.');
    c.env.limits.uploads.spend(limitKeyOf(c, visitor));
    return next();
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
    // Or nginx would hold the events back.
    c.header('X-Accel-Buffering', 'no');
    // Not a 401, since a browser does not tell the page why a stream was refused. A HEAD's stream would never be read.
    if (!visitor || c.req.method === 'HEAD') return streamSSE(c, (events) => writePush(events, { type: 'hello' }));
    // A pupil's page follows the class's match, which may have moved on while the page was not connected.
    const card = visitor.role === 'pupil' ? await app.liveMatch(toRequest(visitor, call(''), clock)) : undefined;
    const response = streams.open(c, { id: c.req.query('aba') ?? '', visitor, limitKey: limitKeyOf(c, visitor) }, card);
    exemptConnection(incoming.socket);
    return response;
  });
