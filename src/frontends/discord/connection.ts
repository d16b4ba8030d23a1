import {
  Client,
  DefaultRestOptions,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  type RateLimitData,
  REST,
  type RESTOptions,
  SimpleShardingStrategy,
} from 'discord.js';
import type { Clock } from '../../base/clock.js';
import { errorCode, Failure } from '../../runtime/failure.js';
import { log } from '../../runtime/log.js';
import { commandLine } from '../../runtime/package.js';
import type { BotScope } from '../../screen/app.js';
import { networkErrors, recordDown, recordIfOutage, recordUp } from './errors.js';
import type { TileEmoji } from './tiles.js';

/** A `Date` header is rounded down to this. */
const HEADER_PRECISION_MS = 1000;
const SMALLEST_JUMP_MS = 1000;

/** The host's time when the process began. It changes only if the host sleeps or has its clock set. */
const hostOrigin = (): number => Date.now() - performance.now();

/** Discord's time, which stamps every interaction and draws every countdown. The host's may be minutes off. */
class DiscordClock implements Clock {
  /** Discord's time when the process began. The rest is counted on the monotonic clock, which nobody can set. */
  private origin = hostOrigin();
  private hostOriginAtSync = this.origin;

  readonly now = (): Date => new Date(this.origin + performance.now());

  /** Moves forward, if need be, to a moment that is known to have passed, such as an interaction's. */
  advanceTo(moment: Date): void {
    this.origin = Math.max(this.origin, moment.getTime() - performance.now());
  }

  /** Call it as a request is sent. The function returned sets the clock by the response's `Date` header. */
  startSync(): (header: string | null) => void {
    // Read before sending, so that a jump during the request still calls for another sync.
    const [sentAt, hostOriginAtSending] = [performance.now(), hostOrigin()];
    return (header) => {
      this.hostOriginAtSync = hostOriginAtSending;
      const earliest = Date.parse(header ?? '') - performance.now();
      const latest = earliest + HEADER_PRECISION_MS + (performance.now() - sentAt);
      // It is better to close a game a moment late than early.
      if (this.origin < earliest || this.origin > latest) this.origin = earliest;
    };
  }

  /** Whether the host has slept, or had its clock set, since the last sync. */
  needsSync(): boolean {
    return Math.abs(hostOrigin() - this.hostOriginAtSync) > SMALLEST_JUMP_MS;
  }
}

export interface DiscordSettings {
  readonly token: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly shardCount?: number;
  readonly shards?: readonly number[];
}

const IDLE_QUEUE_MS = 60_000;
const LONGEST_SILENT_WAIT_MS = 60_000;
const BAD_TOKEN = `O Discord recusou o token: gere outro no Developer Portal (Bot, Reset Token) e cole-o em Conectar um bot, no menu de “${commandLine('terminal')}”, ou em DISCORD_TOKEN, se você a definiu.`;

/** For the close codes after which connecting again would fail the same way. */
function closeFailure(code: number): Failure {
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

/** By default discord.js waits out a rate limit in silence. An edit would go stale, and a long wait should be logged. */
function rejectOnRateLimit({ route, retryAfter, global }: RateLimitData): boolean {
  if (route === '/channels/:id/messages/:id') return !global;
  return route.endsWith('/commands') && retryAfter > LONGEST_SILENT_WAIT_MS;
}

/** A shard whose first handshake fails keeps trying by itself, but discord.js would give up the login. */
class RetryingShards extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    return super.connect().catch(() => undefined);
  }
}

function logGatewayOutages(client: Client): void {
  const reconnecting = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => {
    // Discord asks for a reconnection every few hours, so only a second attempt in a row means an outage.
    if (reconnecting.has(shard)) recordDown(shard);
    reconnecting.add(shard);
  });
  const connected = (_data: unknown, shard: number): void => {
    reconnecting.delete(shard);
    recordUp('requests');
    recordUp(shard);
  };
  client.ws.on(GatewayDispatchEvents.Ready, connected).on(GatewayDispatchEvents.Resumed, connected);
  client.on(Events.Error, (error) => {
    log.warn({ err: error }, 'A conexão com o Discord falhou.');
  });
}

/** One login to Discord, and what the rest of this front end shares. */
export class Connection {
  readonly clock = new DiscordClock();
  readonly client: Client;
  /** For requests made with an interaction's token, which the bot's global rate limit does not cover. */
  readonly interactions: REST;
  /** Resolves if Discord closes the connection for good. */
  readonly failure: Promise<Failure>;
  /** Absent until the application has all its emoji. */
  tileEmoji?: TileEmoji;
  /** The one server that the commands are registered in, if they are not global. */
  readonly guildId?: string;
  private readonly underWay = new Set<Promise<void>>();

  constructor({ apiUrl, guildId, shardCount, shards }: DiscordSettings) {
    this.guildId = guildId;
    const rest = { makeRequest: this.makeRequest, ...(apiUrl && { api: apiUrl }) };
    this.client = new Client({
      // Not privileged, and only there to learn when the bot is removed from a server.
      intents: [GatewayIntentBits.Guilds],
      rest: { ...rest, rejectOnRateLimit },
      ws: { buildStrategy: (manager) => new RetryingShards(manager) },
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
    this.interactions = new REST({ ...rest, globalRequestsPerSecond: Infinity, handlerSweepInterval: IDLE_QUEUE_MS });
    this.failure = new Promise<{ code: number }>((resolve) => this.client.once(Events.ShardDisconnect, resolve)).then(
      ({ code }) => closeFailure(code),
    );
    logGatewayOutages(this.client);
  }

  get applicationId(): string {
    return this.client.application?.id ?? '';
  }

  scope(shards = [...this.client.ws.shards.keys()]): BotScope {
    return { botId: this.applicationId, shards, shardCount: this.client.options.shardCount ?? 1 };
  }

  /** Resolves once every shard has a session. */
  async logIn(token: string): Promise<void> {
    const { client, failure } = this;
    const ready = new Set<number>();
    const allReady = new Promise<void>((resolve) => {
      client.ws.on(GatewayDispatchEvents.Ready, (_data: unknown, shard: number) => {
        if (ready.add(shard).size === client.ws.shards.size) resolve();
      });
    });
    try {
      await Promise.race([Promise.all([client.login(token), allReady]), failure.then((why) => Promise.reject(why))]);
    } catch (error) {
      await client.destroy();
      throw error;
    }
  }

  /** Logs the work's failure, and has `close` wait for it. */
  inBackground(work: Promise<void>): void {
    const tracked = work
      .catch((error: unknown) => {
        if (!recordIfOutage(error)) log.error({ err: error }, 'Não consegui concluir uma troca com o Discord.');
      })
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  async close(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
    await this.client.destroy();
  }

  /** Every response tells the time, and whether Discord is up. */
  private readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const finishSync = this.clock.startSync();
    const response = await DefaultRestOptions.makeRequest(url, init).catch((error: unknown) => {
      if (error instanceof Error) networkErrors.add(error);
      throw error;
    });
    if (response.status < 500) {
      finishSync(response.headers.get('date'));
      recordUp('requests');
    }
    return response;
  };
}
