// Which view the page shows, and what the tab remembers. The view lives in the tab's history and never in the URL, so
// no link can make the page act.
import { computed, signal } from '@preact/signals';
import type { Block } from '../../../../screen/blocks.js';
import { formatCall } from '../../../../screen/call.js';
import type { Tab } from '../../../../screen/home.js';
import type { Form } from '../../../../screen/reply.js';
import type { Screen } from '../../wire.js';

// What outlasts a reload. A browser may refuse to store it, and the page then goes on without.
type Store = 'sessionStorage' | 'localStorage';

function withStorage(store: Store, work: (storage: Storage) => unknown): unknown {
  try {
    return work(window[store]);
  } catch {
    return undefined;
  }
}

export const recall = (key: string, store: Store = 'sessionStorage'): unknown =>
  withStorage(store, (storage) => JSON.parse(storage.getItem(key) ?? ''));

export function remember(key: string, value: unknown, store: Store = 'sessionStorage'): void {
  withStorage(store, (storage) => {
    if (value === undefined) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify(value));
  });
}

export function forgetAll(store: Store = 'sessionStorage'): void {
  withStorage(store, (storage) => {
    storage.clear();
  });
}

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 30;
const VISITED = 'historico';
/** More than a browser lets anyone go back. */
const VIEWS_KEPT = 150;

interface View {
  /** Identifies its entry in the history. */
  readonly key: string;
  /** The class that a teacher has open. */
  readonly classId?: string;
  /** The tab of it that they were last in. */
  readonly tab?: Tab;
  /** With none of these three, it is the home page. */
  readonly screen?: Screen;
  readonly form?: Form;
  readonly joining?: { readonly code: string };
}

export const newKey = (): string => Math.random().toString(36).slice(2);

function viewInHistory(): View {
  const key = typeof history.state === 'string' ? history.state : newKey();
  return (recall(key) as View | undefined) ?? { key };
}

export const view = signal(viewInHistory());
/** The outcome of the last press, when it leads to no new view. */
export const notice = signal<{ readonly blocks: readonly Block[]; readonly isBad: boolean }>();
/** A question, or a result to share, shown over the view. */
export const dialog = signal<Screen>();
export const isHome = computed(() => !(view.value.screen ?? view.value.form ?? view.value.joining));

function makeRoomFor(key: string): void {
  const keys = [key, ...((recall(VISITED) as string[] | undefined) ?? [])];
  for (const old of keys.splice(VIEWS_KEPT)) remember(old, undefined);
  remember(VISITED, keys);
}

function clearOverlays(): void {
  notice.value = undefined;
  dialog.value = undefined;
}

/** `update` changes what the current view shows; `replace` puts a new view in its history entry. */
export function go(to: Omit<View, 'key'>, how: 'push' | 'replace' | 'update' = 'push'): void {
  const { classId, tab } = view.value;
  const staysInClass = !('classId' in to) || to.classId === classId;
  const next = {
    classId,
    tab: staysInClass ? tab : undefined,
    ...to,
    key: how === 'update' ? view.value.key : newKey(),
  };
  if (how !== 'update') makeRoomFor(next.key);
  // A file can be larger than the tab's whole storage.
  remember(next.key, { ...next, screen: next.screen && { ...next.screen, file: undefined } });
  if (how === 'push') history.pushState(next.key, '', '/');
  // Safari allows only so many of these a minute.
  else if (history.state !== next.key) history.replaceState(next.key, '', '/');
  if (how !== 'update') clearOverlays();
  view.value = next;
}

export function followHistory(onArrival: () => void): void {
  addEventListener('popstate', () => {
    clearOverlays();
    view.value = viewInHistory();
    onArrival();
  });
}

/** Changes with the view, the board, the question or the match's phase. */
function shown(): string {
  const { key, screen } = view.peek();
  return [key, screen?.board && formatCall(screen.board.guess), screen?.projector?.phase].join();
}

/** Drops a double tap's second tap if the first changed the screen, since it would press whatever is now there. */
export function ignoreDoubleTaps(): void {
  let last = { at: -Infinity, x: 0, y: 0, screen: '' };
  function onClick(event: MouseEvent): void {
    const { timeStamp: at, clientX: x, clientY: y, detail } = event;
    const isSecondTap = detail > 0 && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    if (isSecondTap && shown() !== last.screen) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { at, x, y, screen: shown() };
  }
  addEventListener('click', onClick, { capture: true });
}
