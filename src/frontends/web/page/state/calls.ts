// Making a call, and showing its answer to the eye and to a screen reader.
import { signal } from '@preact/signals';
import { type Block, paragraph } from '../../../../screen/blocks.js';
import { type Call, formatCall, isSameCall } from '../../../../screen/call.js';
import type { Tab } from '../../../../screen/home.js';
import { MAX_LIST_BYTES } from '../../../../screen/request.js';
import { plain, type Text } from '../../../../screen/text.js';
import { type Answer, type Screen, UPLOAD_TOO_BIG } from '../../wire.js';
import { api, ask, becomeGuest, isOffline, json, loadStart, matchCard, problemOf, Refused, visual } from './api.js';
import { timeUntil } from './clock.js';
import { dialog, go, isHome, notice, view } from './navigation.js';

const UPLOAD_TIMEOUT_MS = 120_000;

export const isBusy = signal(false);
/** What a screen reader is told. The count makes it say the same words again. */
export const announcement = signal({ count: 0, text: '' });

function newsOfBoard(block: Block): readonly Text[] {
  if (block.type === 'tiles') return block.latest ?? [];
  if (block.type === 'gallows' || block.type === 'mask' || block.type === 'question') return block.spoken.slice(0, 1);
  return block.type === 'paragraph' && block.news ? block.lines : [];
}

function allOf(block: Block): readonly Text[] {
  // Reading every card aloud would leave nothing to turn over.
  if (block.type === 'flashcards') return [];
  if ('spoken' in block) return block.spoken;
  if (block.type === 'table') return [];
  return 'lines' in block ? block.lines : [block.text];
}

export function announce({ blocks, board }: Screen, before: Screen | undefined): void {
  const isMove = board !== undefined && board.id === before?.board?.id;
  const warnings = blocks.filter(({ type }) => type === 'warning');
  const lines = warnings.length > 0 ? warnings.flatMap(allOf) : blocks.flatMap(isMove ? newsOfBoard : allOf);
  const text = lines.map((line) => plain(line, timeUntil)).join(' ');
  announcement.value = { count: announcement.value.count + 1, text };
}

export function showProblem(problem: string): void {
  notice.value = { blocks: [paragraph(problem)], isBad: true };
}

export async function report(error: unknown): Promise<void> {
  if (error instanceof Refused && [401, 404].includes(error.status)) await loadStart().catch(() => undefined);
  showProblem(problemOf(error));
}

/** Shows a newer state of the current screen. An older one is ignored, since answers and pushes can arrive out of order. */
export function update(screen: Screen, isQuiet = false): void {
  const before = view.value.screen;
  if (screen.board && screen.board.id === before?.board?.id && screen.board.version < before.board.version) return;
  if (screen.board?.id !== before?.board?.id) dialog.value = undefined;
  go({ screen }, 'update');
  if (!isQuiet) announce(screen, before);
}

/** A sent form leaves the history, so that Back cannot send it twice. A search or a pasted list stays, to be corrected. */
function replacesForm({ address, board, projector }: Screen): boolean {
  const { form } = view.value;
  const isSearch =
    address?.command === form?.call.command && address?.args.acao === form?.call.args.acao && !board && !projector;
  return form !== undefined && !isSearch && !form.fields.some(({ type }) => type === 'file');
}

function show(screen: Screen, replaces: boolean): void {
  const before = view.value.screen;
  // A public board has the visual of whoever started it, which need not be this player's.
  if (screen.visual && !screen.board?.isPublic) visual.value = screen.visual;
  if (screen.projector) matchCard.value = screen;
  if (isSameCall(screen.address, before?.address)) {
    notice.value = undefined;
    update(screen);
  } else go({ screen }, replacesForm(screen) || (before && !before.address && replaces) ? 'replace' : 'push');
}

/** Long enough for the browser to have started the download. */
const KEPT_MS = 60_000;

export function saveAs(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, KEPT_MS);
}

export function download({ name, base64 }: { name: string; base64: string }): void {
  saveAs(name, new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]));
}

export const hasTable = (screen: Screen | undefined): boolean =>
  screen?.blocks.some(({ type }) => type === 'table') === true;

const isNotice = ({ address, buttons = [] }: Screen): boolean => !address && buttons.length === 0;

export async function follow({ screen, form, home, isRefusal = false, replaces = false }: Answer): Promise<void> {
  if (form) go({ form });
  if (!screen) return;
  const tell = (): void => {
    notice.value = { blocks: screen.blocks, isBad: isRefusal };
  };
  if (home) {
    if (screen.file) download(screen.file);
    go({ classId: home.classId }, isHome.value || replacesForm(screen) ? 'replace' : 'push');
    await loadStart();
    tell();
  } else if (isRefusal) tell();
  else if (screen.isQuestion === true || screen.toShare !== undefined) dialog.value = screen;
  else if (isNotice(screen) && (screen.file ?? view.value.screen?.address)) {
    tell();
    if (screen.file) download(screen.file);
    else await refresh();
  } else show(screen, replaces);
}

function upload(call: Call, body: Blob): Promise<Answer> {
  if (body.size > MAX_LIST_BYTES) throw new Refused(413, { problem: UPLOAD_TOO_BIG });
  const init = { body, signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS) };
  return json(api.arquivo.$post({ query: { chamada: formatCall(call) } }, { init }));
}

/** The last of the rows being saved, and whether it was. */
let saving: Promise<boolean> | undefined;

/** Saves one row after another. A press waits for them, and is dropped if the last one is refused, so that it is seen. */
export function inTurn(work: () => Promise<boolean>): Promise<boolean> {
  const own = (saving ?? Promise.resolve(true)).then(work).finally(() => {
    if (saving === own) saving = undefined;
  });
  saving = own;
  return own;
}

export async function press(call: Call, file?: Blob): Promise<void> {
  if (isBusy.value) return;
  isBusy.value = true;
  try {
    if (saving && !(await saving)) return;
    await becomeGuest();
    const { key } = view.value;
    const answer = await (file ? upload(call, file) : ask(call));
    if (view.value.key === key) await follow(answer);
  } catch (error) {
    await report(error);
  } finally {
    isBusy.value = false;
  }
}

/** Brings what is on screen up to date. If that fails, it is tried again when the event stream reconnects. */
export async function refresh(): Promise<void> {
  const { key, screen: before } = view.value;
  try {
    if (isHome.value) await loadStart();
    if (!before?.address) return;
    const { screen, isRefusal } = await ask(before.address);
    if (!screen || isRefusal || view.value.key !== key) return;
    // A push came meanwhile. If it has another board, either may be the newer, so ask again.
    if (view.value.screen !== before) {
      if (view.value.screen?.board?.id !== screen.board?.id) await refresh();
      return;
    }
    if (screen.projector) matchCard.value = screen;
    update(screen, screen.board?.id === before.board?.id && screen.board?.guesses === before.board?.guesses);
  } catch (error) {
    if (error instanceof Refused) await report(error);
    else isOffline.value = true;
  }
}

export function openTab(tab: Tab): Promise<void> {
  go({ tab });
  return refresh();
}

export function goHome(classId: string | undefined): Promise<void> {
  go({ classId });
  return refresh();
}
