// A backup holds every class, so it moves only at a teacher's request, from the computer that runs the program.
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { validator } from 'hono/validator';
import { z } from 'zod';
import { Failure } from '../../runtime/failure.js';
import type { Visitor } from '../../screen/sign-in.js';
import { isThisComputer } from './addresses.js';
import { fields, refusal, smallBody } from './refusals.js';
import { signedIn } from './session.js';
import type { Backups, Site, SiteContext } from './site.js';

export async function backupsFor({ env }: SiteContext, { role }: Visitor): Promise<Backups | undefined> {
  const isAllowed = role === 'teacher' && isThisComputer(env.settings, env.incoming.socket);
  return isAllowed && (await env.settings.backups?.areOffered()) ? env.settings.backups : undefined;
}

async function withBackups<T>(c: SiteContext, work: (backups: Backups) => Promise<T>): Promise<T> {
  const backups = await backupsFor(c, await signedIn(c));
  if (!backups) throw refusal(403, 'As cópias são só para quem dá a aula, no computador em que o Verbete está aberto.');
  return work(backups).catch((error: unknown) => {
    throw error instanceof Failure ? refusal(422, error.message) : error;
  });
}

export const backupRoutes = new Hono<Site>()
  .post('/baixar', async (c) => {
    const file = await withBackups(c, (backups) => backups.make());
    return c.body(Readable.toWeb(file) as ReadableStream, 200, { 'content-type': 'application/gzip' });
  })
  .post('/enviar', async (c) => c.json(await withBackups(c, (backups) => backups.receive(c.env.incoming))))
  .post('/restaurar', smallBody, validator('json', fields({ id: z.string() })), async (c) => {
    const news = await withBackups(c, (backups) => backups.restore(c.req.valid('json').id));
    c.env.streams.close();
    return c.json({ news });
  });
