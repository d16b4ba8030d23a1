// Which network this computer is on, and where others find it there. Asked each time, since a laptop changes networks.
import { execFile } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import { networkGatewayDefault } from 'systeminformation/network-gateway-default';
import { networkInterfaceDefault } from 'systeminformation/network-interface-default';
import { SECOND_MS } from '../../../base/calendar.js';

/** Given to an interface that found no network. */
const SELF_ASSIGNED = '169.254.';
/** Windows writes one with dashes, and macOS without leading zeros. */
const HARDWARE_ADDRESS = /\b[\da-f]{1,2}([:-][\da-f]{1,2}){5}\b/i;

const ownAddresses = (): { name: string; address: string }[] =>
  Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith(SELF_ASSIGNED));

/** Reading the routes runs a program, so an answer is kept for a while, unless the computer's addresses change. */
function cached(read: () => Promise<string>): () => Promise<string | undefined> {
  const cache = new LRUCache<string, string>({
    max: 1,
    ttl: 20 * SECOND_MS,
    ignoreFetchAbort: true,
    fetchMethod: read,
  });
  return () => cache.fetch(JSON.stringify(ownAddresses()));
}

const defaultInterface = cached(networkInterfaceDefault);
const defaultGateway = cached(networkGatewayDefault);

/** The default route's address comes first, since the others are often a virtual machine's or a VPN's. */
export async function networkAddresses(port: number): Promise<string[]> {
  const own = ownAddresses();
  const likeliest = own.length > 1 && (await defaultInterface());
  return own
    .sort((a, b) => Number(b.name === likeliest) - Number(a.name === likeliest))
    .map(({ address }) => `http://${address}:${port}`);
}

/** Prints what the system already knows of a neighbour. None of them sends anything. */
function neighbourCommand(ip: string): [string, string[]] {
  if (process.platform === 'linux') return ['ip', ['neighbour', 'show', ip]];
  return ['arp', [process.platform === 'win32' ? '-a' : '-n', ip]];
}

/**
 * Tells one network from another, which addresses cannot: a school and a café may both use 192.168.0.x, but their
 * routers are different devices. Undefined if there is no router, or the system does not say which it is.
 */
export async function currentRouter(): Promise<string | undefined> {
  const ip = await defaultGateway();
  if (!ip) return undefined;
  const options = { timeout: 2 * SECOND_MS, windowsHide: true };
  const { stdout } = await promisify(execFile)(...neighbourCommand(ip), options).catch(() => ({ stdout: '' }));
  const [hardware] = HARDWARE_ADDRESS.exec(stdout) ?? [];
  // All zeros stands for a neighbour that has not answered.
  return hardware && /[1-9a-f]/i.test(hardware) ? `${ip} ${hardware}` : undefined;
}
