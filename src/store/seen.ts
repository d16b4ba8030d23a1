import type { Db } from './store.js';

export async function loadPasses(db: Db, serverId: string, ownerId: string): Promise<Map<string, number>> {
  const rows = await db.seen.findMany({ where: { serverId, ownerId }, select: { word: true, pass: true } });
  return new Map(rows.map(({ word, pass }) => [word, pass]));
}

export async function markSeen(
  db: Db,
  serverId: string,
  ownerId: string,
  words: string[],
  pass: number,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Seen" ("serverId", "ownerId", word, pass)
    SELECT ${serverId}, ${ownerId}, unnest(${words}::text[]), ${pass}
    ON CONFLICT ("serverId", "ownerId", word) DO UPDATE SET pass = GREATEST("Seen".pass, EXCLUDED.pass)`;
}
