// The open event streams, by the refs that each one hears.
import type { Visitor } from '../../screen/reception.js';
import type { Edit } from '../../screen/reply.js';
import { toScreen } from './draw.js';
import { ownRef, roomRef } from './refs.js';
import type { Push } from './wire.js';

const MOST_STREAMS = 3000;
const MOST_FOR_ONE = 10;

export interface Listener {
  readonly visitor: Visitor;
  /** Tells a tab that is coming back from one that is new. */
  readonly tab: string;
  readonly send: (push: Push) => void;
  readonly close: () => void;
}

export interface Streams {
  /** Closes the stream that the same tab had, since a dropped connection can take minutes to show. */
  readonly makeRoom: (visitor: Visitor, tab: string) => boolean;
  /** The function returned takes it out again. */
  readonly add: (listener: Listener) => () => void;
  readonly show: (edit: Edit) => void;
  readonly tellTeachers: (serverId: string) => void;
  /** Each page then connects again, and so shows its token again. */
  readonly close: (ref: string) => void;
}

export function createStreams(): Streams {
  const byRef = new Map<string, Set<Listener>>();
  let open = 0;
  const hearing = (ref: string): Listener[] => [...(byRef.get(ref) ?? [])];

  return {
    makeRoom({ serverId, user }, tab) {
      const own = hearing(ownRef(serverId, user.id));
      const former = own.find((listener) => listener.tab === tab);
      former?.close();
      return former !== undefined || (open < MOST_STREAMS && own.length < MOST_FOR_ONE);
    },
    add(listener) {
      const { serverId, user } = listener.visitor;
      const refs = [roomRef(serverId), ownRef(serverId, user.id)];
      for (const ref of refs) byRef.set(ref, (byRef.get(ref) ?? new Set()).add(listener));
      open++;
      return () => {
        for (const ref of refs) if (byRef.get(ref)?.delete(listener) && byRef.get(ref)?.size === 0) byRef.delete(ref);
        open--;
      };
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
  };
}
