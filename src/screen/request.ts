import type { Clock } from '../base/clock.js';
import type { Call } from './call.js';
import type { Roles } from './roles.js';

export const MAX_LIST_BYTES = 5 * 1024 * 1024;

export interface Upload {
  readonly size: number;
  /** Rejects if the file cannot be fetched, or turns out to be longer than `maxBytes`. */
  readonly read: (maxBytes: number) => Promise<Uint8Array>;
}

/** Why the bot may not post, for this user, in a channel. */
export type Obstacle =
  { readonly reason: 'botAbsent'; readonly inviteUrl: string } | { readonly reason: 'botForbidden' | 'userForbidden' };

/** Who is asking on the page. A member came by a link from Discord, which gives a player's rights in one server. */
export type Role = 'guest' | 'pupil' | 'teacher' | 'member';

export interface Account {
  /** Unique, unlike a name. */
  readonly handle?: string;
  readonly isManager: boolean;
  /** When they joined the server. */
  readonly joinedAt?: string;
}

/** A slash command, a button, a form or a typed line. */
export interface Request extends Call {
  /** Typed as a command, or pressed on a message that only this user, or everyone, can see. */
  readonly source: 'command' | 'privateMessage' | 'publicMessage';
  readonly user: { readonly id: string; readonly name: string };
  readonly serverId: string;
  readonly channelId: string;
  /** A direct message, which is a server of one. */
  readonly direct: boolean;
  /** Has Manage Server. */
  readonly manager: boolean;
  /** May write in this channel, and so have the bot post in it. */
  readonly canPost: boolean;
  readonly roleIds: readonly string[];
  /** For rankings and gradebooks. Absent where the front end cannot say, as in the terminal, where everyone manages. */
  readonly account?: Account;
  /** Set when it comes from the page. Use cases ask src/access/rights.ts rather than read it. */
  readonly web?: Role;
  /** When it was sent, not when it is handled. */
  readonly at: Date;
  readonly clock: Clock;
  /** Names the message that the answer will make or replace, for a later edit. Only the adapter reads it. */
  readonly answerRef: string;
  readonly upload?: Upload;
  /** Only from the page: where other devices reach it now, if they do. */
  readonly pageAddress?: () => Promise<string | undefined>;
  /** In the channel given as an option. */
  readonly obstacle?: Obstacle;
  /** Only from Discord: the address of the channel, and the means to hand out roles. */
  readonly discord?: { readonly link: string; readonly roles: Roles };
}

/** The page shows one message at a time, where Discord and the terminal keep the earlier ones in sight. */
export const showsOneMessage = ({ web }: Request): boolean => web !== undefined;

export function directServerId(userId: string): string {
  return `dm:${userId}`;
}

export function isDirectServer(serverId: string): boolean {
  return serverId.startsWith(directServerId(''));
}
