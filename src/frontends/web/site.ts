import type { Socket } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Clock } from '../../base/clock.js';
import type { App } from '../../screen/app.js';
import type { Backups } from './backups.js';
import type { Limits } from './limits.js';
import type { Streams } from './streams.js';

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

/** What the routes have to work with. */
export interface Site {
  readonly app: App;
  readonly settings: WebSettings;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly streams: Streams;
  readonly spareConnection: (socket: Socket) => void;
}

export interface Env {
  readonly Bindings: HttpBindings;
}

export type Exchange = Context<Env>;
