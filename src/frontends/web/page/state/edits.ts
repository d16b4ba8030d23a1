// Saving a table's rows as they are edited, and taking that back.
import { computed, signal } from '@preact/signals';
import { type Call, isSameCall } from '../../../../screen/call.js';
import type { Saved } from '../../../../screen/reply.js';
import { ask } from './api.js';
import { inTurn, report, update } from './calls.js';
import { notice, recall, remember, view } from './navigation.js';

const EDITS_KEPT = 50;

/** The edits of the view that was last changed. Another view's are read from the tab's storage. */
const latest = signal<{ readonly viewKey: string; readonly edits: readonly Saved[] }>();
const storageKey = (viewKey: string): string => `edicoes ${viewKey}`;

function editsOf(viewKey: string): readonly Saved[] {
  if (latest.value?.viewKey === viewKey) return latest.value.edits;
  return (recall(storageKey(viewKey)) as Saved[] | undefined) ?? [];
}

/** What `Desfazer` would take back. It outlasts a reload. */
export const lastEdit = computed(() => editsOf(view.value.key).at(-1));

function keep(viewKey: string, edits: readonly Saved[]): void {
  remember(storageKey(viewKey), edits.slice(-EDITS_KEPT));
  latest.value = { viewKey, edits };
}

/** Undefined if it was not saved, which the notice then explains. */
async function send({ command, args }: Call): Promise<Saved | undefined> {
  const { address } = view.value.screen ?? {};
  try {
    const { screen, saved } = await ask({ command, args: { ...args, pagina: address?.args.pagina } });
    if (screen && !saved) notice.value = { blocks: screen.blocks, isBad: true };
    if (screen && saved && isSameCall(address, view.value.screen?.address)) update(screen, true);
    return saved;
  } catch (error) {
    await report(error);
    return undefined;
  }
}

/** Says whether it was saved. */
export function save(call: Call): Promise<boolean> {
  const { key } = view.value;
  return inTurn(async () => {
    const saved = await send(call);
    if (saved) keep(key, [...editsOf(key), saved]);
    return saved !== undefined;
  });
}

export function undo(): Promise<boolean> {
  const { key } = view.value;
  return inTurn(async () => {
    const edits = editsOf(key);
    const last = edits.at(-1);
    const isUndone = last !== undefined && (await send(last.undo)) !== undefined;
    if (isUndone) keep(key, edits.slice(0, -1));
    return isUndone;
  });
}
