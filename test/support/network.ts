import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function healthAt(port) {
  const response = await fetch(`http://127.0.0.1:${port}/`);
  return { status: response.status, ...(await response.json()) };
}

/** Stands between the bot and the tests' Postgres, so that it can be stopped or stalled for one test alone. */
export async function postgresRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let state = 'up';

  const server = createServer((client) => {
    if (state === 'stopped') return client.resetAndDestroy();
    const postgres = connect(target);
    for (const [from, to] of [
      [client, postgres],
      [postgres, client],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => to.write(bytes));
      from.on('error', () => undefined).on('close', () => sockets.delete(from) && to.destroy());
      if (state === 'stalled') from.pause();
    }
  }).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  url.host = `127.0.0.1:${server.address().port}`;

  function become(next) {
    state = next;
    for (const socket of sockets) socket[{ up: 'resume', stalled: 'pause', stopped: 'destroy' }[next]]();
  }
  return { url: url.href, become };
}
