import {
  Client,
  DefaultRestOptions,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  REST,
  SimpleShardingStrategy,
  type RateLimitData,
  type RESTOptions,
} from 'discord.js';
import { errorCode, Failure } from '../../runtime/failure.js';
import type { DiscordClock } from './clock.js';
import type { OutageLog } from './outages.js';

export interface DiscordSettings {
  readonly token: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly shardCount?: number;
  readonly shards?: readonly number[];
}

const SWEEP_MS = 60_000;
const LONGEST_SILENT_WAIT_MS = 60_000;

/** What learns from every response. */
export interface Observers {
  readonly clock: DiscordClock;
  readonly outages: OutageLog;
}

function observedRequests({ clock, outages }: Observers): RESTOptions['makeRequest'] {
  return async (url, init) => {
    const readDate = clock.startReading();
    const response = await DefaultRestOptions.makeRequest(url, init).catch((error: unknown) => {
      outages.requestLost(error);
      throw error;
    });
    if (response.status < 500) {
      readDate(response.headers.get('date'));
      outages.requestAnswered();
    }
    return response;
  };
}

/** discord.js waits out a rate limit in silence, and sends the same body again. These throw a `RateLimitError` instead. */
function rejectOnRateLimit({ route, retryAfter, global }: RateLimitData): boolean {
  if (route === '/channels/:id/messages/:id') return !global;
  return route.endsWith('/commands') && retryAfter > LONGEST_SILENT_WAIT_MS;
}

/** A shard whose first handshake fails keeps trying by itself, but discord.js would give up the login. */
class PatientSharding extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    return super.connect().catch(() => undefined);
  }
}

export function createClient(
  { apiUrl, shardCount, shards }: DiscordSettings,
  observers: Observers,
): { client: Client; interactions: REST } {
  const rest = { makeRequest: observedRequests(observers), ...(apiUrl && { api: apiUrl }) };
  const client = new Client({
    // Not privileged, and only there to learn when the bot is removed from a server.
    intents: [GatewayIntentBits.Guilds],
    rest: { ...rest, rejectOnRateLimit },
    ws: { buildStrategy: (manager) => new PatientSharding(manager) },
    ...(shardCount ? { shardCount, ...(shards && { shards }) } : { shards: 'auto' }),
    // Each interaction brings all that is needed, and these would grow with every player.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
  // Each token gets a rate-limit queue of its own, which by default is kept for an hour.
  const interactions = new REST({ ...rest, globalRequestsPerSecond: Infinity, handlerSweepInterval: SWEEP_MS });
  return { client, interactions };
}

/** Resolves once every shard has a session. */
export async function logIn(client: Client, token: string): Promise<void> {
  const ready = new Set<number>();
  const allReady = new Promise<void>((resolve) => {
    client.ws.on(GatewayDispatchEvents.Ready, (_data: unknown, shard: number) => {
      if (ready.add(shard).size === client.ws.shards.size) resolve();
    });
  });
  await client.login(token);
  await allReady;
}

const BAD_TOKEN =
  'O Discord recusou o token: gere outro no Developer Portal (Bot, Reset Token) e cole-o em DISCORD_TOKEN.';

/** For the close codes after which connecting again would fail the same way. */
export function closeFailure(code: number): Failure {
  const reason = GatewayCloseCodes[code];
  if (reason === 'AuthenticationFailed') return new Failure(BAD_TOKEN);
  const advice = reason?.includes('Shard') ? 'confira SHARD_COUNT e SHARDS' : 'atualize o Verbete e inicie-o de novo';
  return new Failure(`O Discord encerrou a conexão em definitivo (código ${code}): ${advice}.`);
}

export function loginFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const code = errorCode(error);
  if (code === DiscordjsErrorCodes.TokenInvalid) return new Failure(BAD_TOKEN);
  return new Failure(
    `Não consegui me conectar ao Discord (${code ?? 'sem resposta'}): confira a internet e, se você a definiu, DISCORD_API_URL.`,
  );
}
