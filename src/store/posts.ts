// Messages that are posted once and then kept up to date. prisma/schema.prisma explains the columns.
import type { Day } from '../base/calendar.js';
import type { Scope } from '../screen/app.js';
import type { Post as Row } from './generated/client.js';
import { takesPosts } from './servers.js';
import { batched, type Db, type Transaction } from './store.js';

export interface PostKey extends Readonly<Pick<Row, 'serverId' | 'subject' | 'ownerId'>> {
  readonly kind: 'day' | 'month' | 'season' | 'greeting' | 'share';
}

export type StoredPost = PostKey & Readonly<Omit<Row, 'kind'>>;

type State = Partial<Pick<Row, 'ref' | 'firstTryAt' | 'dueAt'>>;

export const keyOfPost = ({ serverId, kind, subject, ownerId }: PostKey): PostKey => ({
  serverId,
  kind,
  subject,
  ownerId,
});

/** False if there already is one. */
export async function createPost(
  db: Db | Transaction,
  data: PostKey & State & Pick<Row, 'channelId' | 'expiresAt'>,
): Promise<boolean> {
  return (await db.post.createMany({ data, skipDuplicates: true })).count === 1;
}

export function loadPost(db: Db, key: PostKey): Promise<StoredPost | null> {
  return db.post.findFirst({ where: keyOfPost(key) }) as Promise<StoredPost | null>;
}

/** False unless it was in the state `from`. */
export async function updatePost(db: Db | Transaction, key: PostKey, data: State, from: State = {}): Promise<boolean> {
  return (await db.post.updateMany({ where: { ...keyOfPost(key), ...from }, data })).count === 1;
}

export async function deletePost(db: Db, key: PostKey): Promise<void> {
  await db.post.deleteMany({ where: keyOfPost(key) });
}

/** Stops sending what was still on its way to a channel that is no longer the server's. */
export async function deleteOtherChannelsPosts(db: Db, serverId: string, channelId: string | null): Promise<void> {
  await db.post.deleteMany({
    where: {
      serverId,
      kind: { in: ['day', 'month', 'season'] },
      channelId: { not: channelId ?? '' },
      firstTryAt: null,
    },
  });
}

/** Those waiting to be posted come before those to be edited. */
export function postsDue(db: Db, now: Date, scope: Scope, limit: number): Promise<StoredPost[]> {
  return db.$queryRaw`
    SELECT post.* FROM "Post" post JOIN "Server" ON id = "serverId"
    WHERE "dueAt" <= ${now} AND ${takesPosts(scope)} ORDER BY ref IS NOT NULL, "dueAt" LIMIT ${limit}`;
}

/** Somebody has finished a day's game: its post is edited by `dueAt`, or starts again if it had paused. */
export const dayWasPlayed = batched(async (db, played: readonly { serverId: string; day: Day; dueAt: Date }[]) => {
  await db.$executeRaw`
    WITH given AS (SELECT * FROM json_to_recordset(${JSON.stringify(played)}::json) given("serverId" text, day text, "dueAt" timestamp)),
    resumed AS (UPDATE "Server" SET "postPaused" = FALSE, "morningAt" = 'epoch' FROM given WHERE id = "serverId" AND "postPaused")
    UPDATE "Post" post SET "dueAt" = given."dueAt" FROM given
    WHERE (post."serverId", kind, subject) = (given."serverId", 'day', day) AND post."dueAt" IS NULL AND ref IS NOT NULL`;
  return played.map(() => undefined);
});

/** Has all that follows from a server's standings brought up to date: its posts, and who holds the champion's role. */
export async function standingsChanged(db: Db | Transaction, serverId: string): Promise<void> {
  await db.$executeRaw`
    WITH roles AS (UPDATE "Server" SET "rolesDueAt" = 'epoch' WHERE id = ${serverId} AND "championRoleId" IS NOT NULL)
    UPDATE "Post" SET "dueAt" = 'epoch' WHERE "serverId" = ${serverId} AND kind IN ('day', 'month', 'season') AND ref IS NOT NULL`;
}
