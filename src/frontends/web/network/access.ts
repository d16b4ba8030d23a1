// Whether other devices may reach the page. The teacher opens it to one network, and it closes on any other.
import { existsSync, readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { SECOND_MS } from '../../../base/calendar.js';
import { Failure } from '../../../runtime/failure.js';
import { writePrivateFile } from '../../../runtime/private-file.js';
import { repeat } from '../../../runtime/repeat.js';
import type { NetworkState } from '../wire.js';
import { currentRouter, networkAddresses } from './addresses.js';
import { Listener } from './listener.js';

const WATCH_PAUSE_MS = 2 * SECOND_MS;

export interface NetworkSettings {
  readonly port: number;
  /** Serves other computers from the start, on whatever network. */
  readonly onNetwork: boolean;
  /** Its public origin, if it has one. */
  readonly url?: string;
  readonly inContainer: boolean;
  readonly dataFolder: string;
}

interface Network {
  /** The page's address there. */
  readonly address: string;
  readonly router?: string;
}

/** The system forgets a router that has been silent, and learns it again later. Neither is a move. */
const isSameNetwork = (a: Network, b: Network): boolean =>
  a.router && b.router ? a.router === b.router : a.address === b.address;

export class NetworkAccess {
  private readonly listener: Listener;
  private readonly file: string;
  /** The routers of the networks that the teacher has opened it to. */
  private readonly remembered: Set<string>;
  private readonly oneAtATime = pLimit(1);
  private isOpenAnywhere: boolean;
  private openTo?: Network;
  private wasReached = false;
  private lastTold?: string;
  private stopWatching?: () => Promise<void>;

  constructor(
    server: Server,
    private readonly settings: NetworkSettings,
    private readonly onChange: (state: NetworkState) => void,
  ) {
    this.listener = new Listener(server, settings.port, () => (this.wasReached = true));
    this.file = join(settings.dataFolder, 'redes.txt');
    this.remembered = new Set(existsSync(this.file) ? readFileSync(this.file, 'utf8').match(/.+/g) : []);
    // Nobody can reach a container's loopback address. There, how the port is published decides who gets in.
    this.isOpenAnywhere = settings.onNetwork || settings.inContainer;
  }

  /** With a public address or in a container, the operator decides who gets in. */
  get isUpToTeacher(): boolean {
    return this.settings.url === undefined && !this.settings.inContainer;
  }

  async start(): Promise<void> {
    await this.listener.listen(this.isOpenAnywhere ? 'anywhere' : 'computer');
    if (!this.isUpToTeacher) return;
    await this.followNetwork();
    this.stopWatching = repeat('network', WATCH_PAUSE_MS, () => this.oneAtATime(() => this.followNetwork()));
  }

  async stop(): Promise<void> {
    await this.stopWatching?.();
  }

  /** Where other computers find the page now. */
  async addresses(): Promise<string[]> {
    const { url, port, onNetwork } = this.settings;
    // A public address on another port is a proxy's, which reaches this computer even when the network cannot.
    if (url !== undefined) return onNetwork || new URL(url).port !== String(port) ? [url] : [];
    const isShared = this.isUpToTeacher ? this.listener.reach !== 'computer' : onNetwork;
    return isShared ? networkAddresses(port) : [];
  }

  async state(): Promise<NetworkState> {
    return {
      isOpen: this.listener.reach !== 'computer',
      addresses: await this.addresses(),
      wasReached: this.wasReached,
      isRemembered: this.remembered.has(this.openTo?.router ?? ''),
    };
  }

  open(): Promise<void> {
    return this.oneAtATime(async () => {
      if (this.isOpenAnywhere) return;
      const here = await this.currentNetwork();
      if (!here) throw new Failure('Este computador não está em nenhuma rede. Ligue-o à dos alunos e tente de novo.');
      await this.moveTo(here);
      await this.tell();
    });
  }

  close(): Promise<void> {
    return this.oneAtATime(async () => {
      const router = this.openTo?.router ?? (await currentRouter());
      this.isOpenAnywhere = false;
      await this.moveTo(undefined);
      if (this.remembered.delete(router ?? '')) this.save();
      await this.tell();
    });
  }

  private async currentNetwork(): Promise<Network | undefined> {
    const [address] = await networkAddresses(this.settings.port);
    return address === undefined ? undefined : { address, router: await currentRouter() };
  }

  private async followNetwork(): Promise<void> {
    const { openTo, remembered } = this;
    if (!this.isOpenAnywhere && (openTo !== undefined || remembered.size > 0)) {
      const here = await this.currentNetwork();
      if (here && openTo && isSameNetwork(here, openTo))
        await this.moveTo({ address: here.address, router: here.router ?? openTo.router });
      else {
        await this.moveTo(undefined);
        if (remembered.has(here?.router ?? '')) await this.moveTo(here);
      }
    }
    await this.tell();
  }

  /** Opens the port to a network and remembers it or, given none, closes the port. */
  private async moveTo(network: Network | undefined): Promise<void> {
    await this.listener.listen(network ? 'localNetwork' : 'computer');
    this.openTo = network;
    if (!network) this.wasReached = false;
    if (!network?.router || this.remembered.has(network.router)) return;
    this.remembered.add(network.router);
    this.save();
  }

  private save(): void {
    writePrivateFile(this.file, [...this.remembered].join('\n'));
  }

  private async tell(): Promise<void> {
    const state = await this.state();
    if (JSON.stringify(state) !== this.lastTold) this.onChange(state);
    this.lastTold = JSON.stringify(state);
  }
}
