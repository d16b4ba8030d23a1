// Discord says who is asking. A browser has to prove it, with a token that it got on signing in.
import type { Clock } from '../base/clock.js';
import type { Call } from './call.js';
import type { Request, Role } from './request.js';

/** Where guests play. A class's id is this, a colon and its own part. */
export const GUESTS_SERVER = 'web';

export interface Visitor {
  readonly role: Role;
  readonly user: Request['user'];
  readonly serverId: string;
  readonly roleIds: readonly string[];
}

export interface NewSession {
  readonly token: string;
  readonly visitor: Visitor;
  /** What the link was made for. */
  readonly opens?: Call;
}

/** What anyone who has a class's code is told. */
export interface FoundClass {
  readonly name: string;
  /** To names that are not in it yet. */
  readonly isOpen: boolean;
  /** The names to pick from, shortened. Empty if the class has no roll. */
  readonly roll: readonly { readonly id: string; readonly name: string }[];
}

export interface JoinRequest {
  readonly code: string;
  readonly name: string;
  /** The one that they picked from the roll, which takes the place of `name`. */
  readonly pupilId?: string;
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
export interface SignInRefusal {
  readonly field: keyof JoinRequest;
  readonly problem: string;
}

export interface SignIn {
  /** The secret of the teacher's link. Renewing it signs every teacher out. */
  readonly teacherKey: (options: { readonly renew: boolean }) => Promise<string>;
  /** Only a teacher can choose the class. */
  readonly identify: (token: string, clock: Clock, classId?: string) => Promise<Visitor | undefined>;
  readonly signInAsGuest: (at: Date) => Promise<NewSession>;
  /** Takes the secret of the teacher's link, or of one from Discord. */
  readonly signInWithKey: (key: string, at: Date) => Promise<NewSession | undefined>;
  readonly findClass: (code: string) => Promise<FoundClass | SignInRefusal>;
  readonly join: (asked: JoinRequest, at: Date) => Promise<NewSession | SignInRefusal>;
  readonly signOut: (token: string, at: Date) => Promise<void>;
}
