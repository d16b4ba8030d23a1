// What the server and the page share. The page takes the other types from the routes.
import type { Message, Reply } from '../../screen/reply.js';
import { MAX_LIST_BYTES } from '../../screen/request.js';

/** Carries the server's time on every answer, since a pupil's device may be minutes off. */
export const NOW_HEADER = 'verbete-now';
export const HEARTBEAT_MS = 15_000;
export const UPLOAD_TOO_BIG = `O arquivo passa de ${MAX_LIST_BYTES / 2 ** 20} MB. Salve só a lista de palavras, ou divida-a em partes.`;

export interface Screen extends Omit<Message, 'file' | 'toCopy'> {
  readonly file?: { readonly name: string; readonly base64: string };
  readonly takesGuesses?: boolean;
  /** A result as plain text, for another app. */
  readonly toShare?: string;
}

export interface Answer extends Pick<Reply, 'form' | 'isRefusal' | 'home' | 'saved'> {
  readonly screen?: Screen;
  readonly replaces?: boolean;
}

/** The body of any answer that is not a 200. */
export interface Problem {
  readonly problem: string;
  readonly field?: string;
}

export interface NetworkState {
  readonly isOpen: boolean;
  readonly addresses: readonly string[];
  /** Another device has connected since it was opened. */
  readonly wasReached: boolean;
  /** It will open by itself on this network. */
  readonly isRemembered: boolean;
}

export type Push =
  /** The first on a stream, and again at each heartbeat. It has no id for somebody who is not signed in. */
  | { readonly type: 'hello'; readonly userId?: string }
  | { readonly type: 'screen'; readonly screen: Screen; readonly isMinor: boolean }
  | { readonly type: 'network'; readonly state: NetworkState }
  | { readonly type: 'joined' };
