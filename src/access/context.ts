import type { GameKind } from '../games/kind.js';
import type { Request } from '../screen/request.js';
import type { Db } from '../store/store.js';

export interface Services {
  readonly db: Db;
  readonly kinds: readonly GameKind[];
  /** The page's public address, if Discord's boards are to lead there. */
  readonly webUrl?: string;
}

/** What a use case has to work with. */
export interface Context extends Services {
  readonly request: Request;
}
