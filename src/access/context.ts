import type { Request } from '../screen/request.js';
import type { Db } from '../store/store.js';

/** What every use case has to work with. */
export interface Context {
  readonly db: Db;
  readonly request: Request;
}
