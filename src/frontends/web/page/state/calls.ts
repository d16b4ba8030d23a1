// Making a call, and going where its answer leads.
import { signal } from '@preact/signals';
import { paragraph } from '../../../../screen/blocks.js';
import { formatCall, isSameCall, type Call } from '../../../../screen/call.js';
import { MAX_LIST_BYTES } from '../../../../screen/request.js';
import { UPLOAD_TOO_BIG, type Answer, type Screen } from '../../wire.js';
import { announce } from './announce.js';
import { ask, isOffline, problemOf, Refused } from './api.js';
import { download } from './files.js';
import { dialog, go, isHome, notice, place } from './places.js';
import { becomeGuest, loadStart, matchCard, visual } from './visitor.js';

export const isBusy = signal(false);

export function complain(problem: string): void {
  notice.value = { blocks: [paragraph(problem)], isBad: true };
}

export async function report(error: unknown): Promise<void> {
  if (error instanceof Refused && [401, 404].includes(error.status)) await loadStart().catch(() => undefined);
  complain(problemOf(error));
}

/** Puts a newer state of the current screen in its place. Answers and pushes can overtake each other. */
export function update(screen: Screen, isQuiet = false): void {
  const before = place.value.screen;
  if (screen.board && screen.board.id === before?.board?.id && screen.board.version < before.board.version) return;
  if (screen.board?.id !== before?.board?.id) dialog.value = undefined;
  go({ screen }, 'update');
  if (!isQuiet) announce(screen, before);
}

/** Back must not lead to doing the same thing twice. A search, or a pasted list, is worth going back to. */
function isSpentForm({ address, board, projector }: Screen): boolean {
  const { form } = place.value;
  const isSearch = address !== undefined && !board && !projector;
  return form !== undefined && !isSearch && !form.fields.some(({ type }) => type === 'file');
}

function show(screen: Screen, replaces: boolean): void {
  const before = place.value.screen;
  // A public board comes in the visual of whoever started it.
  if (screen.visual && !screen.board?.isPublic) visual.value = screen.visual;
  if (screen.projector) matchCard.value = screen;
  if (isSameCall(screen.address, before?.address)) {
    notice.value = undefined;
    update(screen);
  } else go({ screen }, isSpentForm(screen) || (before && !before.address && replaces) ? 'replace' : 'push');
}

const isNotice = ({ address, buttons = [] }: Screen): boolean => !address && buttons.length === 0;

export async function follow({ screen, form, home, isRefusal = false, replaces = false }: Answer): Promise<void> {
  if (form) go({ form });
  if (!screen) return;
  const tell = (): void => {
    notice.value = { blocks: screen.blocks, isBad: isRefusal };
  };
  if (home) {
    go({ classId: home.classId }, isHome.value || isSpentForm(screen) ? 'replace' : 'push');
    await loadStart();
    tell();
  } else if (isRefusal) tell();
  else if (screen.isQuestion === true || screen.toShare !== undefined) dialog.value = screen;
  else if (isNotice(screen) && (screen.file ?? place.value.screen?.address)) {
    tell();
    if (screen.file) download(screen.file);
    else await refresh();
  } else show(screen, replaces);
}

async function send(call: Call, file?: Blob): Promise<void> {
  isBusy.value = true;
  try {
    await becomeGuest();
    const { key } = place.value;
    const answer = await (file
      ? ask<Answer>('arquivo', file, { chamada: formatCall(call) })
      : ask<Answer>('chamada', call));
    if (place.value.key === key) await follow(answer);
  } catch (error) {
    await report(error);
  } finally {
    isBusy.value = false;
  }
}

export async function press(call: Call, file?: Blob): Promise<void> {
  if (file && file.size > MAX_LIST_BYTES) complain(UPLOAD_TOO_BIG);
  else if (!isBusy.value) await send(call, file);
}

/** Brings what is on screen up to date. If it cannot, the next stream that opens will. */
export async function refresh(): Promise<void> {
  const { key, screen: before } = place.value;
  try {
    if (isHome.value) await loadStart();
    if (!before?.address) return;
    const { screen, isRefusal } = await ask<Answer>('chamada', before.address);
    if (!screen || isRefusal || place.value.key !== key) return;
    // A push came meanwhile. If they disagree on the board, there is no telling which is the newer.
    if (place.value.screen !== before) {
      if (place.value.screen?.board?.id !== screen.board?.id) await refresh();
      return;
    }
    if (screen.projector) matchCard.value = screen;
    update(screen, screen.board?.id === before.board?.id && screen.board?.guesses === before.board?.guesses);
  } catch (error) {
    if (error instanceof Refused) await report(error);
    else isOffline.value = true;
  }
}

export function goHome(classId: string | undefined): void {
  go({ classId });
  void refresh();
}
