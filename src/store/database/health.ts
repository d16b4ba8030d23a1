import type pg from 'pg';
import type { PrismaClient } from '../generated/client.js';

const FAULT_REMEMBERED_MS = 60_000;
/** SQLSTATE classes that do not count: a lost connection, which the check below tests, and one request's bad data or race. */
const NO_LASTING_FAULT = /^(08|57|22|23|40)/;

/**
 * Tells whether moves can be saved, from how real statements have fared. It sends one of its own only when in doubt,
 * so that polling it lets an idle server sleep.
 */
export function watchHealth(pool: pg.Pool, db: PrismaClient<'error'>): () => Promise<boolean> {
  let lastFaultAt = -Infinity;
  let inDoubt = false;

  const noteError = ({ code = '' }: pg.DatabaseError): void => {
    if (!NO_LASTING_FAULT.test(code)) lastFaultAt = Date.now();
  };
  pool.on('acquire', ({ connection }) => connection.on('errorMessage', noteError));
  pool.on('release', (_error, { connection }) => connection.off('errorMessage', noteError));
  db.$on('error', () => (inDoubt = true));

  return async () => {
    if (Date.now() - lastFaultAt < FAULT_REMEMBERED_MS) return false;
    // A statement under way may be one that hangs.
    if (!inDoubt && pool.idleCount === pool.totalCount) return true;
    // A write, though of no row: a read would pass on a database that has turned read-only.
    inDoubt = await db.game.updateMany({ where: { id: '' }, data: { id: '' } }).then(
      () => false,
      () => true,
    );
    return !inDoubt;
  };
}
