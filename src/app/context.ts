import type { Request } from '../screen/request.js';
import type { Db } from '../store/store.js';

/** What a use case has to work with. */
export interface Context {
  readonly db: Db;
  readonly request: Request;
}
