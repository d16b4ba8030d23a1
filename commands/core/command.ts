import type { CommandSpec } from '../../src/screen/app.js';
import type { Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import type { Db } from '../../src/store/store.js';

/** By the time a handler runs, permission is checked and the request's options match their definitions. */
export type Handler = (db: Db, request: Request) => Promise<Reply> | Reply;

export interface Command extends CommandSpec {
  /** Absent when it has subcommands. */
  readonly run?: Handler;
  readonly subcommands?: readonly Command[];
  /** What its buttons do, by `acao`. Posted buttons outlive releases, so a name here is never dropped. */
  readonly actions?: Readonly<Record<string, Handler>>;
}

/** Ends a request with a private message that says why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export const STALE_BUTTON = 'Este botão não funciona mais. Use `/ajuda` para ver o que dá para fazer.';
