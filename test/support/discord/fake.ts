// A Discord on loopback: enough of its gateway and REST API for an unmodified discord.js, with its refusals.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Channels } from './channels.js';
import { checkEntryPointKept, listCommands } from './commands.js';
import { Emojis } from './emojis.js';
import { BOT_USER, Gateway, TOKEN } from './gateway.js';
import {
  choiceProblems,
  commandProblems,
  EPHEMERAL,
  messageProblems,
  modalProblems,
  type Body,
  type Definition,
} from './limits.js';
import { FakeMessage, type Files } from './message.js';
import { Refusal } from './refusal.js';
import { Roles } from './roles.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const RESPONSE_WINDOW_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const NONCE_LIFE_MS = 5 * 60_000;

/** The callback types that each type of interaction takes. */
const CALLBACKS: Record<number, number[]> = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

export const directChannelOf = (userId: string) => `9${userId.slice(1)}`;

const timeOf = (snowflake: string) => Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH;

interface Outcome {
  message?: FakeMessage;
  /** A modal, or an autocomplete's choices. */
  data?: Body;
  /** The first response came too late, so the user sees only Discord's own error. */
  isLate?: boolean;
}

export interface Sent {
  token: string;
  type: number;
  channelId: string;
  source: FakeMessage | undefined;
  sentAt: number;
  createdAt: number;
  queuedMs: () => number;
  /** How long the first response took, and its type. */
  acknowledged?: { ms: number; type: number };
  original?: FakeMessage;
  placeholder?: boolean;
  /** Resolves with the first thing that the user gets to see. */
  outcome: Promise<Outcome>;
  show: (outcome: Outcome) => void;
  deliver: () => boolean;
}

export interface Fault {
  /** Tested against "METHOD /path". */
  route: RegExp;
  status?: number;
  code?: number;
  /** For a 429. */
  retryAfterSeconds?: number;
  delayMs?: number;
  /** The request is on its way until this resolves. */
  heldUntil?: Promise<void>;
  /** The request takes effect, and only its response is lost. */
  landed?: boolean;
}

async function readBody(request: IncomingMessage): Promise<{ json: unknown; files: Files }> {
  const chunks: Buffer[] = [];
  await once(
    request.on('data', (chunk: Buffer) => chunks.push(chunk)),
    'end',
  );
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/'))
    return { json: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, files: {} };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: Files = {};
  for (const [, value] of form)
    if (typeof value !== 'string') files[value.name] = Buffer.from(await value.arrayBuffer());
  return { json: JSON.parse(form.get('payload_json') as string), files };
}

export class FakeDiscord {
  /** Starts a count of the time that is lost to a busy machine, and left out of the three seconds for a response. */
  static measureQueueing = () => (): number => 0;

  private readonly server = createServer(
    (request, response) => void this.serve(request, response).catch(() => response.destroy()),
  );
  readonly gateway = new Gateway(this.server, () => this.url.replace('http', 'ws'));
  /** By server, or under 'global'. */
  readonly commandSets = new Map<string, Definition[]>();
  readonly channels = new Channels();
  readonly emojis = new Emojis();
  readonly roles = new Roles();
  /** The users who take no direct message. */
  readonly closedDirects = new Set<string>();
  readonly messages = new Map<string, FakeMessage>();
  readonly requests: { route: string; json: unknown; refusedWith?: number }[] = [];
  /** What only a bug in the bot would send. Tests expect none. */
  readonly violations: string[] = [];
  /** Each is used once, on the first request that it matches. */
  readonly faults: Fault[] = [];
  /** An undefined download never ends. */
  readonly downloads = new Map<string, Uint8Array | undefined>();
  /** How far its clock is from the real one. */
  offsetMs = 0;
  /** How long each REST call takes to arrive. */
  latencyMs = 0;
  private readonly interactions = new Map<string, Sent>();
  private readonly nonces = new Map<string, { message: FakeMessage; at: number }>();
  private counter = 0;

  static async start(): Promise<FakeDiscord> {
    const discord = new FakeDiscord();
    discord.server.keepAliveTimeout = 600_000;
    await once(discord.server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return discord;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get commands(): Definition[] {
    return [...this.commandSets.values()].flat();
  }

  now(): number {
    return Date.now() + this.offsetMs;
  }

  snowflake(at = this.now()): string {
    return String((BigInt(at - DISCORD_EPOCH) << 22n) + BigInt(++this.counter % 2 ** 22));
  }

  interact(
    payload: { type: number; guild_id?: string; channel: { id: string } },
    source?: FakeMessage,
    at = this.now(),
  ): Sent {
    const id = this.snowflake(at);
    const token = `token-${id}`;
    const message = source && { ...this.describe(source), components: [] };
    const event = {
      ...payload,
      id,
      token,
      message,
      application_id: this.gateway.applicationId,
      entitlements: [],
      authorizing_integration_owners: {},
    };
    let show: Sent['show'] = () => undefined;
    const outcome = new Promise<Outcome>((resolve) => (show = resolve));
    const deliver = () => this.gateway.dispatch('INTERACTION_CREATE', event, payload.guild_id);
    const sent = { token, type: payload.type, channelId: payload.channel.id, source, outcome, show, deliver };
    const recorded = {
      ...sent,
      sentAt: performance.now(),
      createdAt: this.now(),
      queuedMs: FakeDiscord.measureQueueing(),
    };
    this.interactions.set(token, recorded);
    if (!deliver()) throw new Error('The bot is not connected');
    return recorded;
  }

  /** For long runs, whose records would slow the fake down. */
  forget(): void {
    this.requests.length = 0;
    this.messages.clear();
    for (const [token, { acknowledged, placeholder }] of this.interactions) {
      if (acknowledged && !placeholder && acknowledged.type !== 6) this.interactions.delete(token);
    }
  }

  async close(): Promise<void> {
    this.gateway.disconnect();
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private describe({ id, channelId, flags }: FakeMessage) {
    return { id, channel_id: channelId, flags, author: BOT_USER, type: 0 };
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = '', query = ''] = decodeURIComponent(request.url ?? '')
      .replace('/v10', '')
      .split('?');
    if (path.startsWith('/attachments/')) {
      const bytes = this.downloads.get(path);
      if (bytes || !this.downloads.has(path)) response.writeHead(bytes ? 200 : 404).end(bytes);
      return;
    }

    const route = `${request.method} ${path}`;
    const { json, files } = await readBody(request);
    const recorded: FakeDiscord['requests'][number] = { route, json };
    this.requests.push(recorded);
    const index = this.faults.findIndex((candidate) => candidate.route.test(route));
    const [fault] = index < 0 ? [] : this.faults.splice(index, 1);
    const delayMs = fault?.delayMs ?? this.latencyMs;
    if (delayMs > 0) await sleep(delayMs);
    if (fault?.heldUntil) await fault.heldUntil;

    const reply = (status: number, body?: unknown, headers = {}) =>
      response
        .setHeader('date', new Date(this.now()).toUTCString())
        .writeHead(status, body ? { 'content-type': 'application/json', ...headers } : {})
        .end(JSON.stringify(body));
    try {
      if (this.gateway.down) throw new Refusal(503, 0);
      const body =
        !fault?.status || fault.landed
          ? this.handle(route, query, json, files, request.headers.authorization)
          : undefined;
      if (fault?.status) throw new Refusal(fault.status, fault.code ?? 0, fault.retryAfterSeconds);
      reply(body ? 200 : 204, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      recorded.refusedWith = error.code;
      reply(
        error.status,
        { code: error.code, message: error.message, retry_after: error.retryAfterSeconds },
        error.status === 429 ? { 'retry-after': String(error.retryAfterSeconds) } : {},
      );
    }
  }

  private check(problems: string[]) {
    this.violations.push(...problems);
    if (problems.length > 0) throw new Refusal(400, 50035);
  }

  private handle(route: string, query: string, json: unknown, files: Files, authorization?: string): unknown {
    const [method, resource, id = '', token = '', , messageId = ''] = route.split(/ ?\//);
    const body = json as Body;
    if (resource === 'interactions') return this.callback(token, json as { type: number; data?: Body }, files, query);
    if (resource === 'webhooks') return this.webhook(token, method === 'POST' ? undefined : messageId, body, files);

    if (route === 'GET /gateway') return { url: this.url.replace('http', 'ws') };
    if (authorization !== `Bot ${TOKEN}`) throw new Refusal(401, 0);
    if (route === 'GET /users/@me') return BOT_USER;
    if (route === 'GET /gateway/bot') {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
      return { url: this.url.replace('http', 'ws'), shards: 1, session_start_limit: limit };
    }
    if (route.endsWith('/commands')) return this.commandSet(route, query, json as Definition[] | undefined);
    if (route === `GET /applications/${this.gateway.applicationId}/emojis`) return this.emojis.list();
    if (route === `POST /applications/${this.gateway.applicationId}/emojis`)
      return this.emojis.create(json as object, (problems) => this.check(problems));
    if (resource === 'guilds') return this.roles.handle(route, this.gateway.guilds.has(id));
    if (route === 'POST /users/@me/channels')
      return { id: directChannelOf((json as { recipient_id: string }).recipient_id) };
    if (resource === 'channels' && method === 'POST') return this.describe(this.postInChannel(id, body, files));
    if (resource === 'channels' && method === 'PATCH')
      return this.describe(this.patch(this.messages.get(route.split('/').at(-1) ?? ''), body, files));
    if (route === `GET /channels/${id}`) return { id, last_message_id: this.channels.lastMessages.get(id) ?? null };
    if (resource === 'channels' && method === 'DELETE') {
      if (!this.messages.delete(route.split('/').at(-1) ?? '')) throw new Refusal(404, 10008);
      return undefined;
    }
    this.violations.push(`unknown route ${route}`);
    throw new Refusal(404, 0);
  }

  /** Lists a server's commands, or the global ones, after replacing them if there is a `replacement`. */
  private commandSet(route: string, query: string, replacement: Definition[] | undefined): Definition[] {
    const where = /guilds\/(\d+)/.exec(route)?.[1] ?? 'global';
    if (where !== 'global' && !this.gateway.installedIn.has(where)) throw new Refusal(403, 50001);
    if (replacement) {
      this.check(replacement.flatMap(commandProblems));
      checkEntryPointKept(this.commandSets.get(where) ?? [], replacement);
      this.commandSets.set(where, replacement);
    }
    return listCommands(this.commandSets.get(where) ?? [], query);
  }

  private checkMessage(body: Body, files: Files, wasV2 = false) {
    this.check(messageProblems(body, Object.keys(files), wasV2));
    // Discord would take it, and ping.
    if (body.allowed_mentions?.parse?.length !== 0) this.violations.push('mentions allowed');
  }

  private create(channelId: string, body: Body, files: Files): FakeMessage {
    const message = new FakeMessage(this.snowflake(), channelId, body.flags ?? 0, body, files);
    this.messages.set(message.id, message);
    if (!message.isPrivate) this.channels.lastMessages.set(channelId, message.id);
    return message;
  }

  private edit(message: FakeMessage | undefined, body: Body, files: Files): FakeMessage {
    if (!message) throw new Refusal(404, 10008);
    this.checkMessage(body, files, message.isV2);
    message.edit(body, files);
    return message;
  }

  /** An edit that is not an interaction's first response. */
  private patch(message: FakeMessage | undefined, body: Body, files: Files): FakeMessage {
    if (message) this.channels.checkEdit(message.channelId, this.now() - timeOf(message.id));
    return this.edit(message, body, files);
  }

  private postInChannel(channelId: string, body: Body, files: Files): FakeMessage {
    this.checkMessage(body, files);
    if ([...this.closedDirects].map(directChannelOf).includes(channelId)) throw new Refusal(403, 50007);
    const earlier = body.enforce_nonce ? this.nonces.get(body.nonce ?? '') : undefined;
    if (earlier && this.now() - earlier.at < NONCE_LIFE_MS) return earlier.message;
    const message = this.create(channelId, body, files);
    this.nonces.set(body.nonce ?? '', { message, at: this.now() });
    return message;
  }

  private callback(
    token: string,
    { type, data = {} }: { type: number; data?: Body },
    files: Files,
    query: string,
  ): unknown {
    const sent = this.interactions.get(token);
    if (sent?.acknowledged) throw new Refusal(400, 40060);
    const ms = performance.now() - (sent?.sentAt ?? 0);
    if (!sent || ms - sent.queuedMs() > RESPONSE_WINDOW_MS) {
      sent?.show({ isLate: true });
      throw new Refusal(404, 10062);
    }
    const allowed = CALLBACKS[sent.type]?.includes(type) && (sent.source !== undefined || (type !== 6 && type !== 7));
    this.check(allowed ? [] : [`callback ${type} to interaction ${sent.type}`]);

    if (type === 4) this.checkMessage(data, files);
    if (type === 5) this.check((data.flags ?? 0) & ~EPHEMERAL ? ['a deferral takes no flag but ephemeral'] : []);
    if (type === 8) this.check(choiceProblems(data.choices));
    if (type === 9) this.check(modalProblems(data));
    if (type === 7) this.edit(sent.source, data, files);
    sent.original = type === 4 || type === 5 ? this.create(sent.channelId, data, files) : sent.source;
    sent.placeholder = type === 5;
    sent.acknowledged = { ms, type };
    if (type !== 5 && type !== 6) sent.show(type >= 8 ? { data } : { message: sent.original });
    return query.includes('with_response=true') && sent.original
      ? { interaction: {}, resource: { message: this.describe(sent.original) } }
      : undefined;
  }

  /** A follow-up when there is no `messageId`. */
  private webhook(token: string, messageId: string | undefined, body: Body | undefined, files: Files): unknown {
    const sent = this.interactions.get(token);
    if (!sent?.acknowledged) throw new Refusal(404, 10015);
    if (this.now() - sent.createdAt > TOKEN_LIFE_MS) throw new Refusal(401, 50027);
    // A follow-up straight after a deferral replaces its placeholder, private or not.
    let message =
      messageId === '@original' || (!messageId && sent.placeholder)
        ? sent.original
        : this.messages.get(messageId ?? '');
    if (!body) return message && this.describe(message);

    if (messageId ?? sent.placeholder) message = this.patch(message, body, files);
    else {
      this.checkMessage(body, files);
      message = this.create(sent.channelId, body, files);
    }
    sent.placeholder = false;
    sent.show({ message });
    return this.describe(message);
  }
}
