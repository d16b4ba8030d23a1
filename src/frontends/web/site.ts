// The site's settings and addresses, and what every route has to work with.
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Readable } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { LRUCache } from 'lru-cache';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';
import { MINUTE_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import type { App } from '../../screen/app.js';
import type { Limits } from './limits.js';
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

export interface WebSettings {
  readonly port: number;
  /** Serves other computers too. */
  readonly onNetwork: boolean;
  /** Its public origin, if it has one. */
  readonly url?: string;
  /** Lets people play without signing in. */
  readonly hasGuests: boolean;
  readonly inContainer: boolean;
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
    readonly exemptConnection: (socket: Socket) => void;
  };
}

export type SiteContext = Context<Site>;

/** Given to an interface that found no network. */
const SELF_ASSIGNED = '169.254.';

/** Finding the default interface runs a program, so it is cached for each set of addresses. */
const defaultInterfaces = new LRUCache<string, string>({
  max: 1,
  ttl: MINUTE_MS,
  ignoreFetchAbort: true,
  fetchMethod: networkInterfaceDefault,
});

export const localAddress = ({ port }: WebSettings): string => `http://localhost:${port}`;

/**
 * Where other computers find the page. The default route's address comes first, since the others are often a virtual
 * machine's or a VPN's. Asked each time, since a laptop changes networks.
 */
export async function sharedAddresses({ url, port, onNetwork }: WebSettings): Promise<string[]> {
  // A public address on another port is a proxy's, which reaches this computer even when the network cannot.
  if (url !== undefined) return onNetwork || new URL(url).port !== String(port) ? [url] : [];
  const own = Object.entries(onNetwork ? networkInterfaces() : {})
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith(SELF_ASSIGNED));
  const likeliest = own.length > 1 && (await defaultInterfaces.fetch(own.map(({ address }) => address).join()));
  return own
    .sort((a, b) => Number(b.name === likeliest) - Number(a.name === likeliest))
    .map(({ address }) => `http://${address}:${port}`);
}

export const isLocalUrl = (url: string): boolean => ['localhost', '127.0.0.1'].includes(new URL(url).hostname);

/** Never true behind a proxy, where every request would seem to come from this computer. */
export function isThisComputer(settings: WebSettings, { remoteAddress, localAddress }: Socket): boolean {
  const { url, port } = settings;
  const hasProxy = url !== undefined && !(isLocalUrl(url) && new URL(url).port === String(port));
  return !hasProxy && remoteAddress === localAddress;
}
