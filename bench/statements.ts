import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

const RUNS_A_STATEMENT = ['Q', 'E'].map((type) => type.charCodeAt(0));

/** A relay to Postgres that counts the statements on the wire, BEGIN and COMMIT included. */
export async function countStatements(databaseUrl: string): Promise<{ url: string; count: () => number }> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  let count = 0;

  const server = createServer((client) => {
    const postgres = connect(target);
    for (const socket of [client, postgres]) socket.setNoDelay().on('error', () => undefined);
    client.pipe(postgres).pipe(client);
    let unread = Buffer.alloc(0);
    // The start-up message alone has no type byte.
    let typeLength = 0;
    client.on('data', (bytes) => {
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= 5 && unread.length >= typeLength + unread.readInt32BE(typeLength)) {
        if (typeLength === 1 && RUNS_A_STATEMENT.includes(unread.readUInt8(0))) count += 1;
        unread = unread.subarray(typeLength + unread.readInt32BE(typeLength));
        typeLength = 1;
      }
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: url.href, count: () => count };
}
