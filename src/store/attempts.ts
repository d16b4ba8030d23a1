// What stands in for a deleted player's one go at a daily or a challenge.
import { createHash } from 'node:crypto';
import type { StoredGame } from '../play/game.js';
import type { Db, Transaction } from './store.js';

type Attempt = Pick<StoredGame, 'serverId' | 'ownerId' | 'attempt'>;

export const hashOf = (serverId: string, userId: string, attempt: string): string =>
  createHash('sha256').update([serverId, userId, attempt].join('\n')).digest('base64url');

/** Until the transaction ends. Without it, an attempt could start during a deletion, which would not mark it as spent. */
export async function lockAttempts(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${userId}, 0))`;
}

export async function isSpent(tx: Db | Transaction, { serverId, ownerId, attempt }: Attempt): Promise<boolean> {
  if (attempt === null) return false;
  return (await tx.spentAttempt.findUnique({ where: { hash: hashOf(serverId, ownerId, attempt) } })) !== null;
}

export async function spendAttempt(db: Db, { serverId, ownerId, attempt }: Attempt, expiresAt: Date): Promise<void> {
  await db.spentAttempt.createMany({
    data: { hash: hashOf(serverId, ownerId, attempt ?? ''), expiresAt },
    skipDuplicates: true,
  });
}

export async function deleteExpiredAttempts(db: Db, now: Date): Promise<void> {
  await db.spentAttempt.deleteMany({ where: { expiresAt: { lt: now } } });
}
