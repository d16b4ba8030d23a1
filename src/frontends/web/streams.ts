// The open event streams, on which pages get what changes without their asking.
import type { Context } from 'hono';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { HOUR_MS } from '../../base/calendar.js';
import type { Edit, Message } from '../../screen/reply.js';
import type { Visitor } from '../../screen/sign-in.js';
import { toScreen } from './draw.js';
import { refusal } from './refusals.js';
import { ownRef, serverRef } from './requests.js';
import { HEARTBEAT_MS, type Push } from './wire.js';

const MOST_STREAMS = 3000;
/** So that the guests, or one class, cannot crowd the others out. */
const MOST_FOR_A_SERVER = 1000;
const MOST_FOR_ONE = 10;
/** So that a session that has expired stops getting events. */
const LONGEST_STREAM_MS = HOUR_MS;
/** A page this far behind has stopped reading. */
const MOST_UNSENT = 100;

interface Tab {
  readonly id: string;
  readonly visitor: Visitor;
  readonly limitKey: string;
}

interface Stream extends Tab {
  readonly send: (push: Push) => void;
  readonly close: () => void;
}

export const writePush = (events: SSEStreamingApi, push: Push): Promise<void> =>
  events.writeSSE({ data: JSON.stringify(push) });

const refsOf = ({ serverId, user }: Visitor): [string, string] => [serverRef(serverId), ownRef(serverId, user.id)];

export class Streams {
  private readonly all = new Set<Stream>();
  private readonly byRef = new Map<string, Set<Stream>>();

  open(c: Context, tab: Tab, first?: Message): Response {
    const [server, own] = refsOf(tab.visitor);
    const held = (): Stream[] => this.of(own).filter(({ limitKey }) => limitKey === tab.limitKey);
    // A tab that reconnects replaces its old stream, since a dropped connection can take minutes to be noticed.
    for (const old of held()) if (old.id === tab.id) old.close();
    const isFull = this.all.size >= MOST_STREAMS || (this.byRef.get(server)?.size ?? 0) >= MOST_FOR_A_SERVER;
    if (isFull || held().length >= MOST_FOR_ONE)
      throw refusal(429, 'Há páginas demais do Verbete abertas. Feche algumas.');
    return streamSSE(c, (events) => this.serve(tab, events, first));
  }

  readonly show = ({ ref, message, isMinor = false }: Edit): void => {
    if (!message.address) return;
    for (const { visitor, send } of this.of(ref)) send({ type: 'screen', screen: toScreen(visitor, message), isMinor });
  };

  announceJoin(serverId: string): void {
    for (const { visitor, send } of this.of(serverRef(serverId)))
      if (visitor.role === 'teacher') send({ type: 'joined' });
  }

  tellTeachers(push: Push): void {
    for (const { visitor, send } of this.all) if (visitor.role === 'teacher') send(push);
  }

  /** Closes a ref's streams, or all. Each page then reconnects, which has its session checked again. */
  close(ref?: string): void {
    for (const stream of ref === undefined ? this.all : this.of(ref)) stream.close();
  }

  private of(ref: string): Stream[] {
    return [...(this.byRef.get(ref) ?? [])];
  }

  /** Resolves when the stream is to end. */
  private serve(tab: Tab, events: SSEStreamingApi, first?: Message): Promise<void> {
    const { visitor } = tab;
    let unsent = 0;
    let end: () => void;
    const stream: Stream = {
      ...tab,
      send(push) {
        if (++unsent > MOST_UNSENT) stream.close();
        else void writePush(events, push).then(() => unsent--);
      },
      close: () => {
        timers.forEach(clearTimeout);
        this.all.delete(stream);
        for (const ref of refsOf(visitor))
          if (this.byRef.get(ref)?.delete(stream) && this.byRef.get(ref)?.size === 0) this.byRef.delete(ref);
        end();
      },
    };
    const hello: Push = { type: 'hello', userId: visitor.user.id };
    const timers = [setInterval(stream.send, HEARTBEAT_MS, hello), setTimeout(stream.close, LONGEST_STREAM_MS)];
    events.onAbort(stream.close);
    this.all.add(stream);
    for (const ref of refsOf(visitor)) this.byRef.set(ref, (this.byRef.get(ref) ?? new Set()).add(stream));
    stream.send(hello);
    if (first) stream.send({ type: 'screen', screen: toScreen(visitor, first), isMinor: true });
    return new Promise((resolve) => (end = resolve));
  }
}
