// A backup holds every class, so it moves only at a teacher's request, from the computer that runs the program.
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { z } from 'zod';
import { Failure } from '../../runtime/failure.js';
import type { Visitor } from '../../screen/sign-in.js';
import { isThisComputer } from './addresses.js';
import { SMALL_BODY } from './limits.js';
import { bodyOf, refusal } from './problems.js';
import { signedIn } from './session.js';
import type { Env, Exchange, Site } from './site.js';
import type { ReceivedBackup } from './wire.js';

/** A `Failure` from any of these is shown to the teacher. */
export interface Backups {
  readonly areOffered: () => Promise<boolean>;
  readonly make: () => Promise<Readable>;
  /** Keeps the file for `restore`, and says what it holds. */
  readonly receive: (file: Readable) => Promise<ReceivedBackup>;
  /** Returns what to tell the teacher. */
  readonly restore: (id: string) => Promise<string>;
}

export async function backupsFor({ settings }: Site, c: Exchange, { role }: Visitor): Promise<Backups | undefined> {
  const isAllowed = role === 'teacher' && isThisComputer(settings, c.env.incoming.socket);
  return isAllowed && (await settings.backups?.areOffered()) ? settings.backups : undefined;
}

export function backupRoutes(site: Site): Hono<Env> {
  async function withBackups<T>(c: Exchange, work: (backups: Backups) => Promise<T>): Promise<T> {
    const backups = await backupsFor(site, c, await signedIn(site, c));
    if (!backups)
      throw refusal(403, 'As cópias são só para quem dá a aula, no computador em que o Verbete está aberto.');
    return work(backups).catch((error: unknown) => {
      throw error instanceof Failure ? refusal(422, error.message) : error;
    });
  }

  const routes = new Hono<Env>();
  routes.post('/copia/baixar', async (c) => {
    const file = await withBackups(c, (backups) => backups.make());
    return c.body(Readable.toWeb(file) as ReadableStream, 200, { 'content-type': 'application/gzip' });
  });
  routes.post('/copia/enviar', async (c) => c.json(await withBackups(c, (backups) => backups.receive(c.env.incoming))));
  routes.post('/copia/restaurar', SMALL_BODY, async (c) => {
    const { id } = await bodyOf(z.object({ id: z.string() }), c.req);
    const news = await withBackups(c, (backups) => backups.restore(id));
    site.streams.closeAll();
    return c.json({ news });
  });
  return routes;
}
