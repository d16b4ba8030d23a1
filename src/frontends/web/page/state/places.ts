// Where the visitor is. It lives in the tab's history and never in the URL, so no link can make the page act.
import { computed, signal } from '@preact/signals';
import type { Block } from '../../../../screen/blocks.js';
import type { Form } from '../../../../screen/reply.js';
import type { Screen } from '../../wire.js';
import { recall, remember } from './storage.js';

const VISITED = 'lugares';
/** More than a browser lets anyone go back. */
const PLACES_KEPT = 150;

export interface Place {
  /** Of its entry in the history. */
  readonly key: string;
  /** The class that a teacher has open. */
  readonly classId?: string;
  /** With none of these three, it is the first page. */
  readonly screen?: Screen;
  readonly form?: Form;
  readonly joining?: { readonly code: string };
}

export interface Notice {
  readonly blocks: readonly Block[];
  readonly isBad: boolean;
}

export const newKey = (): string => Math.random().toString(36).slice(2);

function placeInHistory(): Place {
  const key = typeof history.state === 'string' ? history.state : newKey();
  return (recall(key) as Place | undefined) ?? { key };
}

export const place = signal(placeInHistory());
/** What the last press came to, when that is no place of its own. */
export const notice = signal<Notice | undefined>(undefined);
/** A question, or a result to share, over the place. */
export const dialog = signal<Screen | undefined>(undefined);
export const isHome = computed(() => !(place.value.screen ?? place.value.form ?? place.value.joining));

function makeRoomFor(key: string): void {
  const keys = [key, ...((recall(VISITED) as string[] | undefined) ?? [])];
  for (const old of keys.splice(PLACES_KEPT)) remember(old, undefined);
  remember(VISITED, keys);
}

function clearOverlays(): void {
  notice.value = undefined;
  dialog.value = undefined;
}

/** `update` changes what the current place shows, and `replace` puts another place in its stead. */
export function go(to: Omit<Place, 'key'>, how: 'push' | 'replace' | 'update' = 'push'): void {
  const next = { classId: place.value.classId, ...to, key: how === 'update' ? place.value.key : newKey() };
  if (how !== 'update') makeRoomFor(next.key);
  // A file can be larger than all the room there is.
  remember(next.key, { ...next, screen: next.screen && { ...next.screen, file: undefined } });
  if (how === 'push') history.pushState(next.key, '', '/');
  // Safari allows only so many of these a minute.
  else if (history.state !== next.key) history.replaceState(next.key, '', '/');
  if (how !== 'update') clearOverlays();
  place.value = next;
}

export function followHistory(onArrival: () => void): void {
  addEventListener('popstate', () => {
    clearOverlays();
    place.value = placeInHistory();
    onArrival();
  });
}
