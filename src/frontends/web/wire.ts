// What travels between the server and the page.
import type { Call } from '../../screen/call.js';
import type { Home } from '../../screen/home.js';
import type { Form, Message, Reply } from '../../screen/reply.js';
import { MAX_LIST_BYTES, type Role } from '../../screen/request.js';

/** The server's time, on every answer: a pupil's device may be minutes off. */
export const NOW_HEADER = 'verbete-now';
export const HEARTBEAT_MS = 15_000;
export const UPLOAD_TOO_BIG = `O arquivo passa de ${MAX_LIST_BYTES / 2 ** 20} MB. Salve só a lista de palavras, ou divida-a em partes.`;

export interface Screen extends Omit<Message, 'file' | 'toCopy'> {
  readonly file?: { readonly name: string; readonly base64: string };
  readonly takesGuesses?: boolean;
  /** A result as plain text, for another app. */
  readonly toShare?: string;
}

export interface Answer extends Pick<Reply, 'isRefusal' | 'home'> {
  readonly screen?: Screen;
  readonly form?: Form;
  readonly replaces?: boolean;
}

/** How pupils get into a class. */
export interface Invitation {
  readonly code: string;
  /** The likeliest first. Empty while only this computer is served. */
  readonly addresses: readonly string[];
  readonly localAddress: string;
}

export interface Start {
  readonly visitor?: { readonly id: string; readonly name: string; readonly role: Role };
  /** Absent where nobody plays without signing in. */
  readonly home?: Home;
  readonly invitation?: Invitation;
  /** Where other computers find the page, if they can. */
  readonly address?: string;
  readonly offersBackups?: boolean;
}

/** A backup that waits for the teacher's yes. */
export interface ReceivedBackup {
  readonly id: string;
  readonly lines: readonly string[];
}

export interface Welcome {
  readonly opens?: Call;
}

/** The body of any answer that is not a 200. */
export interface Problem {
  readonly problem: string;
  readonly field?: string;
}

export type Push =
  /** The first on a stream, and again at each heartbeat. It has no id for somebody who is not signed in. */
  | { readonly type: 'hello'; readonly userId?: string }
  | { readonly type: 'screen'; readonly screen: Screen; readonly isMinor: boolean }
  | { readonly type: 'joined' };
