// The open event streams, by the refs that each one hears.
import type { Edit } from '../../screen/reply.js';
import type { Visitor } from '../../screen/sign-in.js';
import { toScreen } from './draw.js';
import { ownRef, roomRef } from './refs.js';
import type { Push } from './wire.js';

const MOST_STREAMS = 3000;
/** So that the guests, or one class, cannot crowd the others out. */
const MOST_FOR_A_SERVER = 1000;
const MOST_FOR_ONE = 10;

export interface Listener {
  readonly visitor: Visitor;
  /** Whose limit it counts against. */
  readonly holder: string;
  /** Tells a tab that is coming back from one that is new. */
  readonly tab: string;
  readonly send: (push: Push) => void;
  /** Also removes it. */
  readonly close: () => void;
}

export interface Streams {
  /** False if there is no room. It takes the place of the same tab's, since a dropped connection can take minutes to show. */
  readonly add: (listener: Listener) => boolean;
  readonly remove: (listener: Listener) => void;
  readonly show: (edit: Edit) => void;
  readonly tellTeachers: (serverId: string) => void;
  /** Each page then connects again, and so shows its token again. */
  readonly close: (ref: string) => void;
  readonly closeAll: () => void;
}

const refsOf = ({ serverId, user }: Visitor): [string, string] => [roomRef(serverId), ownRef(serverId, user.id)];

export function createStreams(): Streams {
  const byRef = new Map<string, Set<Listener>>();
  const all = new Set<Listener>();
  const hearing = (ref: string): Listener[] => [...(byRef.get(ref) ?? [])];

  function remove(listener: Listener): void {
    for (const ref of refsOf(listener.visitor))
      if (byRef.get(ref)?.delete(listener) && byRef.get(ref)?.size === 0) byRef.delete(ref);
    all.delete(listener);
  }

  return {
    remove,
    add(listener) {
      const { visitor, holder, tab } = listener;
      const [room, own] = refsOf(visitor);
      const held = (): Listener[] => hearing(own).filter((other) => other.holder === holder);
      for (const other of held()) if (other.tab === tab) other.close();
      const isFull = all.size >= MOST_STREAMS || (byRef.get(room)?.size ?? 0) >= MOST_FOR_A_SERVER;
      if (isFull || held().length >= MOST_FOR_ONE) return false;
      for (const ref of [room, own]) byRef.set(ref, (byRef.get(ref) ?? new Set()).add(listener));
      all.add(listener);
      return true;
    },
    show({ ref, message, isMinor = false }) {
      if (!message.address) return;
      for (const { visitor, send } of hearing(ref))
        send({ type: 'screen', screen: toScreen(visitor, message), isMinor });
    },
    tellTeachers(serverId) {
      for (const { visitor, send } of hearing(roomRef(serverId)))
        if (visitor.role === 'teacher') send({ type: 'joined' });
    },
    close(ref) {
      for (const listener of hearing(ref)) listener.close();
    },
    closeAll() {
      for (const listener of all) listener.close();
    },
  };
}
