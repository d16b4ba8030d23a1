// What every route has to work with.
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import type { Context, TypedResponse } from 'hono';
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

/** `c.json`, but the page's client sees the body's own type. Hono's would lose a recursive one, such as `Text`. */
export const typedJson = <Body>(c: SiteContext, body: Body): TypedResponse<Body, 200, 'json'> =>
  c.json(body) as TypedResponse<Body, 200, 'json'>;
