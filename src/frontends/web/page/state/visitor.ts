// Who is signed in, and what the page knows about them.
import { signal } from '@preact/signals';
import type { Visual } from '../../../../screen/blocks.js';
import type { Start } from '../../routes.js';
import type { Screen } from '../../wire.js';
import { api, json } from './api.js';
import { go, view } from './navigation.js';
import { forgetAll, recall, remember } from './storage.js';

const OWNER = 'dono';

/** Undefined until it has loaded. */
export const start = signal<Start>();
export const visual = signal<Visual>('cores');
/** The latest card of the match that is going on. */
export const matchCard = signal<Screen>();

/** Computers are shared, so the tab forgets one person's screens when another signs in. */
function setOwner(id: string | undefined): void {
  const former = recall(OWNER);
  if (former !== undefined && former !== id) {
    forgetAll();
    matchCard.value = undefined;
    go({ classId: undefined, joining: view.value.joining }, 'replace');
  }
  remember(OWNER, id);
}

export async function loadStart(): Promise<void> {
  const { classId } = view.value;
  const loaded = await json(api.inicio.$get());
  if (classId !== view.value.classId) return;
  setOwner(loaded.visitor?.id);
  // The class was deleted meanwhile.
  if (view.value.classId !== undefined && !loaded.invitation) go({ classId: undefined }, 'replace');
  start.value = loaded;
  visual.value = loaded.home?.visual ?? 'cores';
}

/** Done at the first press, so that no guest is stored for somebody who only looks. */
export async function becomeGuest(): Promise<void> {
  if (start.value?.visitor) return;
  await api.visitante.$post();
  await loadStart();
}

export async function signOut(): Promise<void> {
  await api.sair.$post();
  start.value = undefined;
  forgetAll();
  forgetAll('localStorage');
  location.replace('/');
}
