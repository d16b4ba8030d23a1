// Limits on requests and on connections. A whole school can share one IP address, as does everyone behind a proxy, so
// no limit by address keeps out a teacher, or a pupil with the right code, name and PIN.
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { MINUTE_MS, SECOND_MS } from '../../base/calendar.js';
import { createRateLimit, type RateLimit } from '../../runtime/rate-limit.js';

export type Limits = Readonly<Record<'calls' | 'uploads' | 'strangers' | 'guests' | 'mistakes', RateLimit>>;

export const createLimits = (): Limits => ({
  // By player.
  calls: createRateLimit(60, 10 * SECOND_MS),
  uploads: createRateLimit(20, MINUTE_MS),
  // By IP address.
  strangers: createRateLimit(2000, 10 * SECOND_MS),
  guests: createRateLimit(300, 10 * MINUTE_MS),
  mistakes: createRateLimit(400, 5 * MINUTE_MS),
});

// Anyone on the network can open connections and leave them idle. Refusing new ones would then lock everybody out,
// so room is made by closing one from the IP address that holds the most.

/** Not counting event streams, which have limits of their own. A browser reopens an idle one without anyone noticing. */
const MOST_CONNECTIONS = 2000;

/** The function returned exempts a connection from the limit until its response ends. */
export function limitConnections(server: Server): (socket: Socket) => void {
  /** The one used longest ago comes first. */
  const byAddress = new Map<string | undefined, Set<Socket>>();
  const addresses = new Map<Socket, string | undefined>();

  function forget(socket: Socket): void {
    const address = addresses.get(socket);
    if (addresses.delete(socket) && byAddress.get(address)?.delete(socket) && byAddress.get(address)?.size === 0)
      byAddress.delete(address);
  }

  function markUsed(socket: Socket): void {
    forget(socket);
    if (socket.destroyed) return;
    const address = socket.remoteAddress;
    addresses.set(socket, address);
    byAddress.set(address, (byAddress.get(address) ?? new Set()).add(socket));
    if (addresses.size <= MOST_CONNECTIONS) return;
    const [oldest = socket] = [...byAddress.values()].reduce((most, held) => (held.size > most.size ? held : most));
    forget(oldest.destroy());
  }

  server.on('connection', (socket: Socket) => {
    markUsed(socket);
    socket.on('close', () => {
      forget(socket);
    });
  });
  server.prependListener('request', ({ socket }, response) => {
    markUsed(socket);
    response.on('close', () => {
      markUsed(socket);
    });
  });
  return forget;
}
