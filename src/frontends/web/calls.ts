// A press, a guess, a form or a file, and its answer.
import { Hono } from 'hono';
import { z } from 'zod';
import { parseCall } from '../../screen/call.js';
import { MAX_LIST_BYTES, type Request } from '../../screen/request.js';
import type { Visitor } from '../../screen/sign-in.js';
import { toScreen } from './draw.js';
import { SMALL_BODY, upTo } from './limits.js';
import { bodyOf, checked, refusal } from './problems.js';
import { roomRef } from './refs.js';
import { toRequest } from './requests.js';
import { holderOf, signedIn } from './session.js';
import type { Env, Site } from './site.js';
import { type Answer, UPLOAD_TOO_BIG } from './wire.js';

const CALL = z.object({ command: z.string(), args: z.record(z.string(), z.string()) });

async function answer({ app, streams, clock }: Site, visitor: Visitor, request: Request): Promise<Answer> {
  const { message, form, post, edit, replaces, isRefusal, home } = await app.handle(request);
  const room = roomRef(visitor.serverId);
  if (edit) streams.show(edit);
  if (post) {
    const newer = post.receipt && (await app.delivered(post.receipt, room, clock));
    streams.show({ ref: room, message: newer ?? post.message });
  }
  if (home) streams.close(room);
  const shown = message ?? post?.message;
  return { screen: shown && toScreen(visitor, shown), form, replaces: replaces !== undefined, isRefusal, home };
}

export function callRoutes(site: Site): Hono<Env> {
  const { clock, limits } = site;
  const routes = new Hono<Env>();
  routes.post('/chamada', SMALL_BODY, async (c) => {
    const visitor = await signedIn(site, c);
    return c.json(await answer(site, visitor, toRequest(visitor, await bodyOf(CALL, c.req), clock)));
  });
  routes.post('/arquivo', async (c, next) => {
    // Before any of the file is read.
    const visitor = await signedIn(site, c);
    if (visitor.role !== 'teacher') throw refusal(403, 'Só quem dá a aula pode enviar arquivos.');
    limits.uploads.spend(holderOf(c, visitor));
    return next();
  });
  routes.post('/arquivo', upTo(MAX_LIST_BYTES, UPLOAD_TOO_BIG), async (c) => {
    const visitor = await signedIn(site, c);
    const call = parseCall(checked(z.string(), c.req.query('chamada')));
    const bytes = new Uint8Array(await c.req.arrayBuffer());
    const upload = { size: bytes.length, read: () => Promise.resolve(bytes) };
    return c.json(await answer(site, visitor, { ...toRequest(visitor, call, clock), upload }));
  });
  return routes;
}
