import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { LRUCache } from 'lru-cache';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';
import { MINUTE_MS } from '../../base/calendar.js';
import type { WebSettings } from './site.js';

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
