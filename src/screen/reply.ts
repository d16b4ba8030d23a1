import { type Block, type Mark, paragraph, type Place, type Visual } from './blocks.js';
import { call, type Call } from './call.js';
import type { Optional, Text } from './text.js';

export const PODIUM_PLACES = 3;

export interface Timer {
  readonly endsAt: number;
  /** In all. */
  readonly lastsMs: number;
}

/** How many players answered a round in one way. */
export interface AnswerCount {
  readonly label: string;
  readonly players: number;
  readonly isRight?: boolean;
}

/** What a match's card says, for a front end that has a whole screen to say it with. */
export interface Projector extends Timer {
  readonly phase: 'lobby' | 'round' | 'break' | 'over';
  readonly round: number;
  readonly rounds: number;
  /** Why its clock is not running: it is paused, or waits for the host's `Próxima`. */
  readonly stopped?: 'paused' | 'waiting';
  readonly wasSkipped: boolean;
  readonly game: string;
  readonly entrants: number;
  /** The best first, and not all of a large crowd. */
  readonly places: readonly Place[];
  /** How many have one of the first three places, ties included. */
  readonly onPodium: number;
  readonly players: number;
  readonly solved: number;
  /** In a round, what every board showed when it opened. */
  readonly opening: readonly Block[];
  /** After a round. */
  readonly answers: readonly AnswerCount[];
  /** Of the rounds that are over. */
  readonly words: readonly { readonly word: string; readonly clue: string | null }[];
  readonly hostId: string;
  /** An editor opened it, for the whole class. */
  readonly isLesson: boolean;
  /** What its players must know before they join. */
  readonly note?: string;
  /** The address of its players' own screens. */
  readonly playerScreen: Call;
  /** If it is a rematch, the `playerScreen` of the match that it repeats. */
  readonly rematchOf?: Call;
}

export interface Button {
  readonly label: string;
  readonly call: Call;
  readonly style?: 'primary' | 'success' | 'danger';
  /** A letter of an on-screen keyboard, which a front end with a real keyboard leaves out. */
  readonly key?: Mark | 'unused';
  /** What it is for, where the page does that in another way, or not for everyone. */
  readonly use?: 'guess' | 'choice' | 'aid' | 'giveUp' | 'invite' | 'post' | 'copy' | 'browser' | 'host' | 'refresh';
  /** Which key of a presenter's clicker presses it, on the projector. */
  readonly shortcut?: 'next' | 'pause';
  /** Seldom needed, so the page puts it under a table, where the others go above. */
  readonly isMinor?: boolean;
  /** Opens this address instead of making its call. */
  readonly url?: string;
}

export interface File {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The game that a message draws. */
export interface Board {
  readonly id: string;
  /** Which state of it. */
  readonly version: number;
  readonly isPublic: boolean;
  /** The call that takes a `chute` for it. */
  readonly guess: Call;
  /** How many have been played, where they are all one player's. */
  readonly guesses?: number;
  readonly needsAccents?: boolean;
  readonly timer?: Timer;
  /** Its first word, once that can be shown. */
  readonly solution?: string;
}

export interface Message {
  readonly blocks: readonly Block[];
  /** How its figures are to be drawn; `cores` if absent. */
  readonly visual?: Visual;
  readonly buttons?: readonly Button[];
  /** Offers the server's channels, and makes the call with the one picked as `canal`. Only Discord has any. */
  readonly channelPicker?: { readonly label: string; readonly call: Call };
  readonly file?: File;
  /** Meant to be copied into another app, so with nothing around it. */
  readonly toCopy?: boolean;
  /** Asks before something that cannot be undone. Its first button goes ahead. */
  readonly isQuestion?: boolean;
  readonly tone?: 'good' | 'bad';
  /** To be read from the back of a room. */
  readonly isProjected?: boolean;
  readonly board?: Board;
  /** The call that brings it up to date, which can be repeated at will. A later message with the same one succeeds it. */
  readonly address?: Call;
  readonly projector?: Projector;
}

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly optional?: boolean;
  /** What it opens with. */
  readonly value?: string;
  readonly length?: readonly [min: number, max: number];
  /** Takes several lines. */
  readonly paragraph?: boolean;
  /** Each value with its label, for a field that is picked and not typed. */
  readonly choices?: Readonly<Record<string, string>>;
  /** The rest is in forms for the page only. */
  readonly type?: 'boolean' | 'file';
  /** What choosing nothing is called. */
  readonly blank?: string;
  readonly range?: readonly [min: number, max: number];
  readonly suggestions?: readonly string[];
  /** A line about each of the choices, which are then all in sight. */
  readonly notes?: Readonly<Record<string, { readonly text: string; readonly isDisabled: boolean } | undefined>>;
}

/** Asks for the fields, then makes the call with their values as further arguments. */
export interface Form extends Partial<Pick<Message, 'blocks' | 'visual'>> {
  readonly title: string;
  readonly call: Call;
  readonly fields: readonly Field[];
  /** The label of its button, where that can be chosen. */
  readonly submit?: string;
}

/** After a `temporary` failure the post may have landed, and after `unsent` it has not. */
export type PostFailure = 'channelGone' | 'forbidden' | 'temporary' | 'unsent';

/** Says what a post was. A front end hands it back unread, with how the posting went. */
export interface Receipt {
  readonly about: string;
}

/** A new public message. */
export interface Post {
  readonly message: Message;
  readonly receipt?: Receipt;
}

/** A change to a message sent earlier. */
export interface Edit {
  readonly ref: string;
  readonly message: Message;
  /** Not worth showing anew where a message cannot be changed in place. */
  readonly isMinor?: boolean;
  /** Where others' messages push it out of sight, it is posted anew: every so often, or at once and for the last time. */
  readonly staysInView?: 'ongoing' | 'final';
  /** Handed back if the message can no longer be changed, or is posted anew. */
  readonly receipt?: Receipt;
}

/** A change made in a table: what was done, and the call that takes it back. */
export interface Saved {
  readonly done: string;
  readonly undo: Call;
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
  /** A second private message, on another matter. */
  readonly followUp?: Message;
  /** Nothing was done, and the message says why. */
  readonly isRefusal?: boolean;
  readonly saved?: Saved;
  /** Who belongs here may have changed. The page goes back to its start, in this class, and checks everyone again. */
  readonly home?: { readonly classId?: string };
}

/** A post that answers no request. `key` is the same on a retry, so that it is not posted twice. */
export interface Announcement extends Post {
  /** A channel, or a user's direct messages. `lastRef` names the last one sent to them. */
  readonly to: { readonly channelId: string } | { readonly userId: string; readonly lastRef: string | null };
  readonly key: string;
}

export function notice(...lines: Optional<Text>[]): Message {
  return { blocks: [paragraph(...lines)] };
}

/** A private answer that updates the private message it came from, if any. */
export function inPlace(message: Message): Reply {
  return { message, replaces: 'privateMessage' };
}

/** For what cannot be undone, and sits one tap away from something harmless. */
export function confirmation(question: readonly Block[], confirm: Call, cancel: Call): Message {
  return {
    blocks: question,
    buttons: [
      { label: 'Confirmar', style: 'danger', call: confirm },
      { label: 'Cancelar', call: cancel },
    ],
    tone: 'bad',
    isQuestion: true,
  };
}

/** Asks a question in place, and makes the call again with `confirmar` if the answer is yes. */
export function askFirst(question: Text, { command, args }: Call, cancel: Call): Reply {
  return inPlace(confirmation([paragraph(question)], call(command, { ...args, confirmar: 'sim' }), cancel));
}
