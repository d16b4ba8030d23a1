import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, Failure } from '../src/runtime/failure.js';

const PATIENCE_MS = 2000;

/** Answers any path with 200 while the database and the gateway, if there is one, are up, and with 503 otherwise. */
export async function serveHealth(
  port: number,
  isHealthy: () => Promise<boolean>,
  isConnected?: () => boolean,
): Promise<Server> {
  const server = createServer((_request, response) => {
    void Promise.race([isHealthy(), sleep(PATIENCE_MS, false)]).then((database) => {
      const gateway = isConnected?.();
      response.writeHead(gateway !== false && database ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ gateway, database }));
    });
  });
  await once(server.listen(port), 'listening').catch((error: unknown) => {
    throw new Failure(
      `Não consegui abrir a porta ${port} (${errorCode(error) ?? 'erro desconhecido'}): escolha outra em HEALTH_PORT.`,
    );
  });
  return server;
}
