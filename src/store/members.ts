import type { Player } from '../games/rules.js';
import type { Account } from '../screen/request.js';
import type { Db, Transaction } from './store.js';

/** A player at one moment. Their roles and account are known only if they are the one who is asking. */
export interface Sighting {
  readonly serverId: string;
  readonly user: Player;
  readonly at: Date;
  readonly roleIds?: readonly string[];
  readonly account?: Account;
}

/** It also locks their row, until the transaction ends. */
export async function recordMember(db: Db | Transaction, sighting: Sighting): Promise<void> {
  const { serverId, user, at, roleIds = null, account } = sighting;
  const [handle, isManager] = [account?.handle ?? null, account?.isManager ?? null];
  const since = (moment: Date | string): string =>
    JSON.stringify(Object.fromEntries([serverId, ...(roleIds ?? [])].map((role) => [role, moment])));
  await db.$executeRaw`
    INSERT INTO "Member" AS known ("serverId", "userId", name, handle, "isManager", "roleIds", "since")
    VALUES (${serverId}, ${user.id}, ${user.name}, ${handle}, coalesce(${isManager}::boolean, false),
      coalesce(${roleIds}::text[], '{}'), ${since(account?.joinedAt ?? at)}::jsonb)
    ON CONFLICT ("serverId", "userId") DO UPDATE SET name = EXCLUDED.name, handle = coalesce(EXCLUDED.handle, known.handle),
      "isManager" = coalesce(${isManager}::boolean, known."isManager"), "roleIds" = coalesce(${roleIds}::text[], known."roleIds"),
      "since" = ${since(at)}::jsonb || known."since"`;
}

export async function loadMemberName(db: Db, serverId: string, userId: string): Promise<string | undefined> {
  return (await db.member.findUnique({ where: { serverId_userId: { serverId, userId } } }))?.name;
}

/** Adds their handle, or else the end of their id, to the name of each one who has a namesake in the server. */
export async function withDistinctNames<Row extends { readonly userId: string; readonly name: string }>(
  db: Db,
  serverId: string,
  rows: readonly Row[],
): Promise<Row[]> {
  const namesakes = await db.$queryRaw<{ userId: string; handle: string | null }[]>`
    SELECT "userId", handle FROM "Member" own WHERE "serverId" = ${serverId} AND "userId" = ANY(${rows.map(({ userId }) => userId)}::text[])
      AND EXISTS (SELECT FROM "Member" WHERE ("serverId", name) = (${serverId}, own.name) AND "userId" <> own."userId" OFFSET 0)`;
  const marks = new Map(namesakes.map(({ userId, handle }) => [userId, handle ?? `…${userId.slice(-4)}`]));
  return rows.map((row) =>
    marks.has(row.userId) ? { ...row, name: `${row.name} (${marks.get(row.userId) ?? ''})` } : row,
  );
}
