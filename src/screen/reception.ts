// Discord says who is asking. A browser has to prove it, with a token that the reception gave it.
import type { Clock } from '../base/clock.js';
import type { Call } from './call.js';
import type { Home } from './home.js';
import type { Message } from './reply.js';
import type { Request, Role } from './request.js';

/** Where guests play. A class's id is this, a colon and its own part. */
export const GUESTS_SERVER = 'web';

export interface Visitor {
  readonly role: Role;
  readonly user: Request['user'];
  readonly serverId: string;
  readonly roleIds: readonly string[];
}

export interface Admission {
  readonly token: string;
  readonly visitor: Visitor;
  /** What the link was made for. */
  readonly opens?: Call;
}

export interface Newcomer {
  readonly code: string;
  readonly name: string;
  readonly pin: string;
  /** They were asked, and said so. */
  readonly isFirstTime?: boolean;
  readonly isReturning?: boolean;
  /** The same each time from one browser. */
  readonly device: string;
  /** If not, only a pupil who is already in the class gets in. */
  readonly mayBeNew: boolean;
}

/** Why a pupil was not let in, and which answer to correct. */
export interface Rebuff {
  readonly field: keyof Newcomer;
  readonly problem: string;
}

export interface Reception {
  /** The secret of the teacher's link. Renewing it signs every teacher out. */
  readonly teacherKey: (options: { readonly renew: boolean }) => Promise<string>;
  /** Only a teacher can choose the class. */
  readonly identify: (token: string, clock: Clock, classId?: string) => Promise<Visitor | undefined>;
  readonly admitGuest: (at: Date) => Promise<Admission>;
  /** Takes the secret of the teacher's link, or of one from Discord. */
  readonly redeem: (key: string, at: Date) => Promise<Admission | undefined>;
  readonly findClass: (code: string) => Promise<{ readonly name: string; readonly isOpen: boolean } | Rebuff>;
  readonly join: (newcomer: Newcomer, at: Date) => Promise<Admission | Rebuff>;
  readonly leave: (token: string, at: Date) => Promise<void>;
  readonly home: (request: Request) => Promise<Home>;
  /** The card of the match that is going on where they are, if any. */
  readonly liveMatch: (request: Request) => Promise<Message | undefined>;
}
