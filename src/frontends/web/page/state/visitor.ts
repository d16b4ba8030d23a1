// Who the page is for.
import { signal } from '@preact/signals';
import type { Visual } from '../../../../screen/blocks.js';
import type { Screen, Start } from '../../wire.js';
import { ask } from './api.js';
import { go, place } from './places.js';
import { forgetAll, recall, remember } from './storage.js';

const OWNER = 'dono';

/** Undefined while it is on its way. */
export const start = signal<Start | undefined>(undefined);
export const visual = signal<Visual>('cores');
/** The card of the match that is going on, as last heard. */
export const matchCard = signal<Screen | undefined>(undefined);

/** What the tab remembers is one person's, and goes when another takes their place. */
function handOver(id: string | undefined): void {
  const former = recall(OWNER);
  if (former !== undefined && former !== id) {
    forgetAll();
    matchCard.value = undefined;
    go({ classId: undefined, joining: place.value.joining }, 'replace');
  }
  remember(OWNER, id);
}

export async function loadStart(): Promise<void> {
  const { classId } = place.value;
  const loaded = await ask<Start>('inicio');
  if (classId !== place.value.classId) return;
  handOver(loaded.visitor?.id);
  // The class was deleted meanwhile.
  if (place.value.classId !== undefined && !loaded.invitation) go({ classId: undefined }, 'replace');
  start.value = loaded;
  visual.value = loaded.home?.visual ?? 'cores';
}

/** Nobody is signed up for only looking. */
export async function becomeGuest(): Promise<void> {
  if (start.value?.visitor) return;
  await ask('visitante', {});
  await loadStart();
}

export async function leave(): Promise<void> {
  await ask('sair', {});
  start.value = undefined;
  forgetAll();
  forgetAll('localStorage');
  location.replace('/');
}
