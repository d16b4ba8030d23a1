import { networkInterfaces } from 'node:os';
import type { WebSettings } from './site.js';

/** A school's own network is likelier than one that Docker, a VPN or a virtual machine made up. */
const LIKELIEST_FIRST = [/^192\.168\.(?!56\.)/, /^10\./, /^(?!169\.254\.)/];

export const localAddress = ({ port }: WebSettings): string => `http://localhost:${port}`;

/** Where other computers find the page, the likeliest first. Asked each time, since a laptop changes networks. */
export function sharedAddresses({ url, port, onNetwork }: WebSettings): string[] {
  // On a port of its own, it is a proxy's.
  if (url !== undefined) return onNetwork || new URL(url).port !== String(port) ? [url] : [];
  const own = Object.values(onNetwork ? networkInterfaces() : {})
    .flatMap((addresses = []) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const ranked = LIKELIEST_FIRST.flatMap((pattern) => own.filter((address) => pattern.test(address)));
  return [...new Set(ranked)].map((address) => `http://${address}:${port}`);
}
