// Listens to the server's event stream while the tab is visible, and acts on what it pushes.
import { computed, effect, signal, untracked } from '@preact/signals';
import { type Call, formatCall, isSameCall } from '../../../../screen/call.js';
import { HEARTBEAT_MS, type NetworkState, type Push, type Screen } from '../../wire.js';
import { isOffline, loadStart, matchCard, start, withClass } from './api.js';
import { announce, hasTable, isBusy, press, refresh, update } from './calls.js';
import { secondsUntil } from './clock.js';
import { go, isHome, newKey, recall, remember, view } from './navigation.js';

const RETRY_MS = 1500;
const HOME_PAUSE_MS = 700;
const BUSY_RETRY_MS = 200;
const TAB = newKey();
const FOLLOWED = 'disputa seguida';

export const isVisible = signal(!document.hidden);
const attempt = signal(0);
const userId = computed(() => start.value?.visitor?.id);
const classId = computed(() => view.value.classId);

let homeTimer: ReturnType<typeof setTimeout> | undefined;

/** Waits a little, so that a whole class arriving together causes one refresh. */
function refreshSoon(): void {
  homeTimer ??= setTimeout(() => {
    homeTimer = undefined;
    if (!view.value.screen?.board) void refresh();
  }, HOME_PAUSE_MS);
}

/** A push that comes during a press may be older or newer than its answer, so the screen is asked for again. */
function refreshAfterPress(address?: Call): void {
  const stop = effect(() => {
    if (isBusy.value) return;
    stop();
    untracked(() => {
      if (!address || isSameCall(address, view.value.screen?.address)) void refresh();
    });
  });
}

/** The last match that a pupil's tab went to. */
interface Followed {
  /** The address of the pupil's own screen in it. */
  readonly address: string;
  /** Its round, or `over`. Absent until they have joined it. */
  readonly step?: string;
}

/** Takes a pupil to their match at each new step, from wherever they are. Between steps they may go elsewhere. */
function followMatch(card: Screen): void {
  if (!card.projector || start.value?.visitor?.role !== 'pupil') return;
  if (isBusy.value) return void setTimeout(followMatch, BUSY_RETRY_MS, card);

  const { round, phase, isLesson, playerScreen, rematchOf } = card.projector;
  const [address, step] = [formatCall(playerScreen), phase === 'over' ? phase : String(round)];
  const last = recall(FOLLOWED) as Followed | undefined;
  const { address: shown, takesGuesses } = view.value.screen ?? {};
  const isThere = isSameCall(shown, playerScreen);
  const joined = last?.step === undefined ? undefined : last.address;
  const isRematch = phase === 'lobby' && rematchOf && isSameCall(shown, rematchOf) && joined === formatCall(rematchOf);

  if (isThere || isRematch || joined === address) {
    if (joined === address && last?.step === step) return;
    remember(FOLLOWED, { address, step } satisfies Followed);
    // The server pushes each round to a player's own screen, unless they sat out the last round of a classmate's match.
    if (!isThere || (phase === 'round' && !takesGuesses && !isLesson)) void press(playerScreen);
  } else if (isLesson && phase !== 'over' && last?.address !== address) {
    // Shows the card without joining: a grade is at stake, and there may be nobody at this device.
    remember(FOLLOWED, { address } satisfies Followed);
    go({ screen: card });
  }
}

function receive(screen: Screen, isMinor: boolean): void {
  const current = view.value.screen;
  if (screen.projector) matchCard.value = screen;
  if (isBusy.value && !isMinor) refreshAfterPress(screen.address);
  // A teacher's tables follow the pupils as they play.
  const isFollowing = start.value?.visitor?.role === 'teacher' && (isHome.value || hasTable(current));
  if (isFollowing || (isHome.value && !isMinor)) refreshSoon();
  if (screen.projector?.phase === 'break' && !isMinor && isSameCall(screen.projector.playerScreen, current?.address))
    announce(screen, current);
  // Whoever made the move already has this state from their answer, which says more.
  const isKnown =
    screen.board && screen.board.id === current?.board?.id && screen.board.version <= current.board.version;
  if (isSameCall(screen.address, current?.address) && !isKnown) update(screen, isMinor);
  followMatch(screen);
}

/** The invitation's addresses change with the network, on whatever screen the teacher is. */
function followNetwork(state: NetworkState): void {
  const known = start.value?.network;
  if (JSON.stringify({ ...known, ...state }) !== JSON.stringify(known)) loadStart().catch(() => undefined);
}

/** Returns the function that disconnects. */
function connect(id: string): () => void {
  const source = new EventSource(withClass(`/api/eventos?aba=${TAB}`));
  let wasGreeted = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function reconnectIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // If a proxy blocks the stream, refreshing at each retry keeps a lesson going.
      if (!wasGreeted && !isBusy.value) void refresh();
      attempt.value++;
    }, ms);
  }

  source.onmessage = ({ data }: MessageEvent<string>) => {
    // A connection can die without an error, so missing heartbeats count as one.
    reconnectIn(2 * HEARTBEAT_MS);
    const push = JSON.parse(data) as Push;
    if (push.type === 'screen') receive(push.screen, push.isMinor);
    else if (push.type === 'joined') refreshSoon();
    else if (push.type === 'network') followNetwork(push.state);
    else if (!wasGreeted) {
      wasGreeted = true;
      isOffline.value = false;
      // The match may have ended while disconnected. If it has not, its card comes again.
      if (!isSameCall(matchCard.value?.projector?.playerScreen, view.value.screen?.address))
        matchCard.value = undefined;
      if (push.userId !== id) loadStart().catch(() => undefined);
      else if (isBusy.value) refreshAfterPress();
      else void refresh();
    }
  };
  source.onerror = () => {
    source.close();
    reconnectIn(RETRY_MS * (wasGreeted ? Math.random() / 2 : 1));
  };
  reconnectIn(HEARTBEAT_MS);
  return () => {
    clearTimeout(timer);
    source.close();
  };
}

export function listen(): void {
  document.addEventListener('visibilitychange', () => {
    isVisible.value = !document.hidden;
  });
  // The same game may have gone on in another window.
  addEventListener('focus', () => void (view.value.screen?.takesGuesses && !isBusy.value && refresh()));
  const hasDayTurned = computed(() => secondsUntil(start.value?.home?.nextDayAt ?? Infinity) <= 0);
  hasDayTurned.subscribe((hasTurned) => {
    if (hasTurned) loadStart().then(refresh, () => undefined);
  });
  for (const change of ['online', 'offline']) addEventListener(change, () => attempt.value++);
  effect(() => {
    const [id] = [userId.value, classId.value, attempt.value];
    // A browser keeps only six connections to one host, which a few forgotten tabs would use up.
    return id !== undefined && isVisible.value ? connect(id) : undefined;
  });
}
