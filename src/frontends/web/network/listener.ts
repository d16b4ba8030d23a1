// The server's port, which is either this computer's alone or open to others too.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { portFailure } from '../../../runtime/failure.js';

/** A whole class arrives in the same second. */
const BACKLOG = 2048;

/** A local network leaves IPv6 out, since such an address is often reachable from the whole internet. */
const HOSTS = { computer: '127.0.0.1', localNetwork: '0.0.0.0', anywhere: undefined };

export type Reach = keyof typeof HOSTS;

export class Listener {
  reach: Reach = 'computer';
  /** The connections of other devices. */
  private readonly outside = new Set<Socket>();

  constructor(
    private readonly server: Server,
    private readonly port: number,
    onOtherDevice: () => void,
  ) {
    server.on('connection', (socket: Socket) => {
      if (socket.remoteAddress === socket.localAddress) return;
      this.outside.add(socket.on('close', () => this.outside.delete(socket)));
      onOtherDevice();
    });
  }

  /** This computer's own requests go on through a change. If it fails, the port is left as it was. */
  async listen(reach: Reach): Promise<void> {
    const { server, port } = this;
    const wasListening = server.listening;
    if (wasListening && reach === this.reach) return;
    if (wasListening) server.close();
    for (const socket of this.outside) socket.destroy();
    try {
      await once(server.listen({ port, host: HOSTS[reach], backlog: BACKLOG }), 'listening');
      this.reach = reach;
    } catch (error) {
      if (wasListening) await this.listen(this.reach);
      portFailure(port, 'WEB_PORT')(error);
    }
  }
}
