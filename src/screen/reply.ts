import { paragraph, type Block, type Visual } from './blocks.js';
import type { Call } from './call.js';
import type { Optional, Text } from './text.js';

export interface Button {
  readonly label: string;
  readonly call: Call;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
  /** A letter of an on-screen keyboard, which a front end with a real keyboard leaves out. */
  readonly key?: boolean;
}

export interface File {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Message {
  /** Strings are paragraphs of Discord's Markdown, from the views that do not give blocks yet. */
  readonly blocks: readonly (Block | string)[];
  /** How its figures are to be drawn; `cores` if absent. */
  readonly visual?: Visual;
  readonly buttons?: readonly Button[];
  readonly file?: File;
  readonly tone?: 'good' | 'bad';
  /** Set when the message draws a game: which state it shows, and the call that takes a `chute` for it. */
  readonly board?: { readonly id: string; readonly version: number; readonly isPublic: boolean; readonly guess: Call };
}

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly optional?: boolean;
}

/** Asks for the fields, then makes the call with their values as further arguments. */
export interface Form {
  readonly title: string;
  readonly call: Call;
  readonly fields: readonly Field[];
}

export type PostFailure = 'channelGone' | 'forbidden' | 'temporary';

/** A new public message. */
export interface Post {
  readonly message: Message;
  /** Resolves to a newer message if this one went out of date on its way. */
  readonly onPosted?: (ref: string) => Promise<Message | undefined>;
  readonly onFailed?: (failure: PostFailure) => Promise<void>;
}

/** A change to a message sent earlier. */
export interface Edit {
  readonly ref: string;
  readonly message: Message;
}

/** With a post and no message, the post itself is the answer. */
export interface Reply {
  /** For the user's eyes only, unless it replaces a public message. */
  readonly message?: Message;
  /** Take the place of the message whose button was pressed, if that message is of this kind. */
  readonly replaces?: 'privateMessage' | 'publicMessage';
  readonly form?: Form;
  readonly post?: Post;
  readonly edit?: Edit;
}

/** A post that answers no request. `key` is the same on a retry, so that it is not posted twice. */
export interface Announcement extends Post {
  readonly channelId: string;
  readonly key: string;
}

export function notice(...lines: Optional<Text>[]): Message {
  return { blocks: [paragraph(...lines)] };
}

/** A private answer that updates the private message it came from, if any. */
export function inPlace(message: Message): Reply {
  return { message, replaces: 'privateMessage' };
}
