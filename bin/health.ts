import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../src/frontends/discord/bot.js';
import { errorCode, Failure } from '../src/runtime/failure.js';

const DATABASE_TIMEOUT_MS = 2000;

/** Answers any path with 200 while the database is up and the bot, if there is one, is connected and has its commands. */
export async function serveHealth(
  port: number,
  isHealthy: () => Promise<boolean>,
  bot?: () => Pick<Bot, 'isConnected' | 'hasCommands'> | undefined,
): Promise<void> {
  const server = createServer((_request, response) => {
    void Promise.race([isHealthy(), sleep(DATABASE_TIMEOUT_MS, false)]).then((database) => {
      const gateway = bot && (bot()?.isConnected() ?? false);
      // The commands appear only when they are missing, for monitors that compare the whole of a healthy answer.
      const commands = bot?.()?.hasCommands() === false ? false : undefined;
      const isWell = database && gateway !== false && commands !== false;
      response.writeHead(isWell ? 200 : 503, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ gateway, database, commands }));
    });
  });
  await once(server.listen(port), 'listening').catch((error: unknown) => {
    throw new Failure(
      `Não consegui abrir a porta ${port} (${errorCode(error) ?? 'erro desconhecido'}): escolha outra em HEALTH_PORT.`,
    );
  });
}
