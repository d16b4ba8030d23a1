import { Events, GatewayDispatchEvents, HTTPError, type Client } from 'discord.js';
import { log } from '../../runtime/log.js';

/** One line when Discord stops answering and one when it is back, however many attempts fail in between. */
export interface OutageLog {
  readonly watchGateway: (client: Client) => void;
  readonly requestAnswered: () => void;
  /** Marks an error as the network's, for when it comes to `absorbs`. */
  readonly requestLost: (error: unknown) => void;
  /** True if the error is an outage's, and so needs no line of its own. */
  readonly absorbs: (error: unknown) => boolean;
}

type Part = 'requests' | `shard ${number}`;

export function createOutageLog(): OutageLog {
  const down = new Set<Part>();
  const lost = new WeakSet<Error>();

  function failed(part: Part, error?: unknown): void {
    if (down.size === 0) log.warn({ err: error }, 'O Discord não está respondendo. Vou tentar até ele voltar.');
    down.add(part);
  }
  function recovered(part: Part): void {
    if (down.delete(part) && down.size === 0) log.info('O Discord voltou a responder.');
  }

  return {
    watchGateway(client) {
      const reconnecting = new Set<number>();
      client.on(Events.ShardReconnecting, (shard) => {
        // Discord asks for a reconnection every few hours: only one that fails is news.
        if (reconnecting.has(shard)) failed(`shard ${shard}`);
        reconnecting.add(shard);
      });
      const connected = (_data: unknown, shard: number): void => {
        reconnecting.delete(shard);
        recovered('requests');
        recovered(`shard ${shard}`);
      };
      client.ws.on(GatewayDispatchEvents.Ready, connected).on(GatewayDispatchEvents.Resumed, connected);
    },
    requestAnswered() {
      recovered('requests');
    },
    requestLost(error) {
      if (error instanceof Error) lost.add(error);
    },
    absorbs(error) {
      const isOutage = error instanceof HTTPError || (error instanceof Error && lost.has(error));
      if (isOutage) failed('requests', error);
      return isOutage;
    },
  };
}
