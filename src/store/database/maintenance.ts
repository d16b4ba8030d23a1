// What a server's background processes do. The embedded database has none.
import type { Connection } from './pool.js';
import { TABLES } from './tables.js';

const MOST_UNCHECKPOINTED_BYTES = 8 * 2 ** 20;

/** Only a checkpoint lets the write-ahead log's files be used again. */
export async function checkpointIfDue({ pool }: Connection): Promise<void> {
  const { rowCount } = await pool.query(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > $1',
    [MOST_UNCHECKPOINTED_BYTES],
  );
  if (rowCount) await pool.query('CHECKPOINT');
}

export async function vacuum({ pool }: Connection, signal: AbortSignal): Promise<void> {
  // A table at a time, since each holds up the whole process.
  for (const table of TABLES) if (!signal.aborted) await pool.query(`VACUUM ANALYZE "${table}"`);
}

/** Goes up by one with each transaction that writes. */
export async function countWrites({ pool }: Connection): Promise<number> {
  const { rows } = await pool.query<{ next: string }>('SELECT pg_snapshot_xmax(pg_current_snapshot()) AS next');
  return Number(rows[0]?.next);
}
