// Races made to order: one request is held between two of its statements while another runs.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { query } from './database.js';

async function isSomeoneBlocked({ pool, location }) {
  if ('folder' in location) return pool.waitingCount > 0;
  const sql = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  return (await query(location.url, sql)).length > 0;
}

/** Has `hold` awaited before each statement: outside a transaction, before it takes a connection. */
function beforeEachStatement(pool, hold) {
  const { connect } = pool;
  const { query } = pg.Client.prototype;
  let isFirstOnConnection = false;
  pool.connect = async (...args) => {
    await hold();
    isFirstOnConnection = true;
    return connect.apply(pool, args);
  };
  pg.Client.prototype.query = async function (...args) {
    if (!isFirstOnConnection) await hold();
    isFirstOnConnection = false;
    return query.apply(this, args);
  };
  return () => {
    delete pool.connect;
    pg.Client.prototype.query = query;
  };
}

/** Runs `second` before that statement of `first`, to its end or until it has to wait. Undefined if there is no such. */
async function interrupt(store, statement, mostPolls, first, second) {
  let [statements, interruption] = [0, undefined];
  const restore = beforeEachStatement(store.pool, async () => {
    if (statements++ !== statement) return;
    restore();
    let isOver = false;
    interruption = second().finally(() => (isOver = true));
    for (let polls = 0; polls < mostPolls && !isOver && !(await isSomeoneBlocked(store)); polls++) await sleep(2);
  });
  const answer = await first().finally(restore);
  return interruption && [answer, await interruption];
}

/**
 * Plays a race once for each statement of each request, with the other request arriving just before it. `prepare`
 * gives the two requests afresh each time, and a `check` of their answers and of what they leave. Requests that
 * read in slices need `mostPolls`: one may wait for the other's turn in a queue that the database knows nothing of.
 */
export async function inEveryOrder(store, prepare, { mostPolls = Infinity } = {}) {
  for (const isSwapped of [false, true]) {
    for (let statement = 0; ; statement++) {
      const { requests, check } = await prepare();
      const answers = await interrupt(store, statement, mostPolls, ...(isSwapped ? requests.toReversed() : requests));
      if (!answers && statement === 0) throw new Error('A request sent no statement, so there was no race');
      if (!answers) break;
      await check(isSwapped ? answers.toReversed() : answers);
    }
  }
}
