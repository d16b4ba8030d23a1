// The site's settings and addresses, and what every route has to work with.
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Clock } from '../../base/clock.js';
import type { App } from '../../screen/app.js';
import type { Limits } from './limits.js';
import type { NetworkAccess, NetworkSettings } from './network/access.js';
import type { Streams } from './streams.js';

/** A `Failure` from any of these is shown to the teacher. */
export interface Backups {
  readonly areOffered: () => Promise<boolean>;
  readonly make: () => Promise<Readable>;
  /** Keeps the file until the teacher confirms, and says what it holds. */
  readonly receive: (file: Readable) => Promise<{ readonly id: string; readonly lines: readonly string[] }>;
  /** Returns what to tell the teacher. */
  readonly restore: (id: string) => Promise<string>;
}

export interface WebSettings extends NetworkSettings {
  /** Lets people play without signing in. */
  readonly hasGuests: boolean;
  readonly backups?: Backups;
}

/** Hono hands this to each route, as `c.env`. */
export interface Site {
  readonly Bindings: HttpBindings & {
    readonly app: App;
    readonly settings: WebSettings;
    readonly clock: Clock;
    readonly limits: Limits;
    readonly streams: Streams;
    readonly network: NetworkAccess;
    readonly exemptConnection: (socket: Socket) => void;
  };
}

export type SiteContext = Context<Site>;

export const localAddress = ({ port }: WebSettings): string => `http://localhost:${port}`;

export const isLocalUrl = (url: string): boolean => ['localhost', '127.0.0.1'].includes(new URL(url).hostname);

const PROXY_HEADERS = ['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

/**
 * The connection must come from this computer. A proxy's would too, so any sign of one says no: a public address, a
 * proxy's header, or a browser that asked for another host or port. A header can only ever refuse.
 */
export function isThisComputer({ env, req }: SiteContext): boolean {
  const { url, port } = env.settings;
  const { remoteAddress, localAddress } = env.incoming.socket;
  const ownHosts = ['localhost', localAddress?.replace('::ffff:', '')].map(
    (name) => URL.parse(`http://${name ?? ''}:${port}`)?.host,
  );
  const hasProxy =
    (url !== undefined && !(isLocalUrl(url) && new URL(url).port === String(port))) ||
    PROXY_HEADERS.some((name) => req.header(name) !== undefined) ||
    !ownHosts.includes(new URL(req.url).host);
  return !hasProxy && remoteAddress === localAddress;
}
