import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

export const TOKEN = 'a-fake.bot.token';
export const APPLICATION_ID = '100000000000000001';
export const BOT_USER = { id: APPLICATION_ID, username: 'Verbete', discriminator: '0', bot: true };

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };

interface Session {
  socket: WebSocket;
  shard: [number, number];
  sequence: number;
}

const shardOf = (guildId: string | undefined, count: number) => Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count));

export class Gateway {
  /** Each guild that the bot is in, with its channel. */
  readonly guilds = new Map<string, string>();
  /** Each guild that has the app's commands, which can outlast its bot. */
  readonly installedIn = new Set<string>();
  /** Set it before the login to be another bot's Discord. */
  applicationId = APPLICATION_ID;
  logins = 0;
  resumes = 0;
  /** Set to answer every login with this close code. */
  refusal: number | undefined;
  /** Set to answer every handshake and every request with a 503. */
  down = false;
  /** How many of the next handshakes get a 503. */
  badHandshakes = 0;
  handshakes = 0;
  private readonly joinings = new Map<string, object | undefined>();
  private readonly sessions = new Map<string, Session>();
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly url: () => string,
  ) {
    const verifyClient = (_info: unknown, done: (accepted: boolean, status: number) => void) => {
      this.handshakes += 1;
      done(!this.down && this.badHandshakes-- <= 0, 503);
    };
    this.sockets = new WebSocketServer({ server, verifyClient }).on('connection', (socket) => {
      socket.on('error', () => undefined);
      socket.on('message', (data: Buffer) => this.receive(socket, JSON.parse(data.toString())));
      socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  private receive(
    socket: WebSocket,
    { op, d }: { op: number; d: { token: string; intents: number; shard: [number, number]; session_id: string } },
  ) {
    if (op === OP.heartbeat) return socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    if (op !== OP.identify && op !== OP.resume) return;
    if (this.refusal) return socket.close(this.refusal);
    if (d.token !== TOKEN) return socket.close(4004);
    if (d.intents & PRIVILEGED_INTENTS) return socket.close(4014);

    const resumed = this.sessions.get(d.session_id);
    if (resumed) {
      this.resumes += 1;
      resumed.socket = socket;
      return this.send(resumed, 'RESUMED', {});
    }

    if (op === OP.resume) return socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));

    const session = { socket, shard: d.shard, sequence: 0 };
    const id = `session-${++this.logins}`;
    this.sessions.set(id, session);
    const guildIds = [...this.guilds.keys()].filter((guildId) => shardOf(guildId, d.shard[1]) === d.shard[0]);
    this.send(session, 'READY', {
      session_id: id,
      resume_gateway_url: this.url(),
      user: BOT_USER,
      application: { id: this.applicationId, flags: 0 },
      guilds: guildIds.map((guildId) => ({ id: guildId, unavailable: true })),
    });
    for (const guildId of guildIds) this.announceGuild(guildId);
  }

  private send(session: Session, t: string, d: object) {
    session.socket.send(JSON.stringify({ op: OP.dispatch, s: ++session.sequence, t, d }));
  }

  /** To the shard that holds the guild. False if that shard is not connected. */
  dispatch(event: string, data: object, guildId: string | undefined): boolean {
    const session = [...this.sessions.values()].findLast(
      ({ socket, shard }) => socket.readyState === socket.OPEN && shardOf(guildId, shard[1]) === shard[0],
    );
    if (session) this.send(session, event, data);
    return session !== undefined;
  }

  announceGuild(id: string) {
    const channels = [{ id: this.guilds.get(id), type: 0, name: 'geral' }];
    this.dispatch(
      'GUILD_CREATE',
      {
        id,
        name: 'Escola',
        unavailable: false,
        joined_at: '2020-01-01T00:00:00Z',
        ...this.joinings.get(id),
        channels,
        roles: [],
        owner_id: BOT_USER.id,
        members: [{ user: BOT_USER, roles: [] }],
      },
      id,
    );
  }

  join(guildId: string, channelId: string, joined?: object) {
    this.joinings.set(guildId, joined);
    this.guilds.set(guildId, channelId);
    this.installedIn.add(guildId);
    this.announceGuild(guildId);
  }

  leave(guildId: string, { outage = false } = {}) {
    if (!outage) this.guilds.delete(guildId);
    this.dispatch('GUILD_DELETE', { id: guildId, ...(outage && { unavailable: true }) }, guildId);
  }

  /** Disconnects, and forgets the sessions and whatever they would have missed. */
  loseSessions() {
    this.sessions.clear();
    this.disconnect();
  }

  /** With no code, as a broken network would. */
  disconnect(code?: number) {
    for (const socket of this.sockets.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }
}
