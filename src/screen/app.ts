import type { Clock } from '../base/clock.js';
import type { Home } from './home.js';
import type { Announcement, Edit, Field, Message, PostFailure, Receipt, Reply } from './reply.js';
import type { Request } from './request.js';
import type { RoleWork } from './roles.js';
import type { SignIn } from './sign-in.js';

export interface OptionSpec {
  readonly name: string;
  /** Its name as people spell it, where that has accents. */
  readonly label?: string;
  readonly description: string;
  readonly type: 'text' | 'integer' | 'boolean' | 'user' | 'channel' | 'role' | 'file';
  readonly required?: boolean;
  readonly range?: readonly [min: number, max: number];
  /** Takes a sentence, punctuation and all. */
  readonly prose?: boolean;
  /** Each value with its label. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly suggests?: 'categories' | 'words' | 'timeZones';
  /** How the page's form differs. */
  readonly onPage?: Partial<Pick<Field, 'label' | 'help' | 'value' | 'blank' | 'optional'>> & {
    readonly isLeftOut?: boolean;
    readonly isForTeachers?: boolean;
    /** Others would read it, and nobody answers for a guest. */
    readonly isNotForGuests?: boolean;
    /** Takes only a category that exists. With `own`, a teacher's form opens on the class's words. */
    readonly picksCategory?: 'any' | 'own';
  };
}

export interface CommandSpec {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly OptionSpec[];
  readonly subcommands?: readonly CommandSpec[];
  readonly access?: 'editors' | 'managers' | 'teachers';
  /** Makes no sense in a direct message. */
  readonly serverOnly?: boolean;
  /** Its buttons can answer by replacing the public message that they are on. */
  readonly hasPublicBoards?: boolean;
}

/** A bot, by its application's id, and some of its shards. */
export interface BotScope {
  readonly botId: string;
  readonly shards: readonly number[];
  readonly shardCount: number;
}

/** Which servers a front end serves, when several share a database: some of Discord's shards, one server, or the page's. */
export type Scope = BotScope | { readonly serverId: string } | { readonly prefix: string };

export type Due = Edit | Announcement | RoleWork;

/** All that a front end knows of the product. `handle` and `suggest` never reject. */
export interface App {
  readonly commands: readonly CommandSpec[];
  readonly handle: (request: Request) => Promise<Reply>;
  readonly suggest: (request: Request, option: string) => Promise<readonly string[]>;
  /** A post has landed as the message `ref`. Resolves to a newer message if it went out of date on its way. */
  readonly delivered: (receipt: Receipt, ref: string, clock: Clock) => Promise<Message | undefined>;
  readonly undelivered: (receipt: Receipt, failure: PostFailure, clock: Clock) => Promise<void>;
  /** Closes what is overdue, and yields each message as soon as its change is saved. Free to call while nothing is due. */
  readonly runDueJobs: (clock: Clock, scope: Scope) => AsyncIterable<Due>;
  readonly signIn: SignIn;
  readonly home: (request: Request) => Promise<Home>;
  /** The card of the match that is going on where the request comes from, if any. */
  readonly liveMatch: (request: Request) => Promise<Message | undefined>;
  /** Which bots are in each server. When the last one leaves, the countdown to deleting its data starts. */
  readonly membership: {
    /** The servers recorded as having this bot, and those that have a bot with no record of which. */
    readonly list: (scope: BotScope) => Promise<{ own: string[]; unclaimed: string[] }>;
    readonly joined: (botId: string, serverIds: string[]) => Promise<void>;
    /** Has a server greeted, in this channel if it names one, once for each time that the bot joins it. */
    readonly greet: (serverId: string, channelId: string | null, joinedAt: Date, now: Date) => Promise<void>;
    readonly left: (botId: string, serverIds: string[], at: Date) => Promise<void>;
    /** A server has the commands installed without the bot, so it stops its countdown. */
    readonly usedCommand: (serverId: string) => Promise<void>;
  };
}
