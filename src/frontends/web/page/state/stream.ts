// Hears what changes with nobody asking, for as long as the tab is in view.
import { computed, effect, signal, untracked } from '@preact/signals';
import { isSameCall, type Call } from '../../../../screen/call.js';
import { HEARTBEAT_MS, type Push, type Screen } from '../../wire.js';
import { announce } from './announce.js';
import { apiUrl, isOffline } from './api.js';
import { isBusy, refresh, update } from './calls.js';
import { secondsUntil } from './clock.js';
import { followMatch } from './follow-match.js';
import { isHome, newKey, place } from './places.js';
import { loadStart, matchCard, start } from './visitor.js';

const RETRY_MS = 1500;
const HOME_PAUSE_MS = 700;
const TAB = newKey();

/** A browser keeps only six connections to one host, which a few forgotten tabs would use up. */
const isInView = signal(!document.hidden);
const attempt = signal(0);
const userId = computed(() => start.value?.visitor?.id);
const classId = computed(() => place.value.classId);

let homeTimer: number | undefined;

/** Once for a whole class arriving together. */
function refreshSoon(): void {
  homeTimer ??= setTimeout(() => {
    homeTimer = undefined;
    if (!place.value.screen?.board) void refresh();
  }, HOME_PAUSE_MS);
}

/** What is heard during a press may be older or newer than the press's answer, so that is then asked for again. */
function refreshAfterPress(address?: Call): void {
  const stop = effect(() => {
    if (isBusy.value) return;
    stop();
    untracked(() => {
      if (!address || isSameCall(address, place.value.screen?.address)) void refresh();
    });
  });
}

function receive(screen: Screen, isMinor: boolean): void {
  const current = place.value.screen;
  if (screen.projector) matchCard.value = screen;
  if (isBusy.value && !isMinor) refreshAfterPress(screen.address);
  if (isHome.value && !isMinor) refreshSoon();
  if (screen.projector?.phase === 'break' && !isMinor && isSameCall(screen.projector.playerScreen, current?.address))
    announce(screen, current);
  // Whoever moved has had the same state as their answer, with more in it.
  const isKnown =
    screen.board && screen.board.id === current?.board?.id && screen.board.version <= current.board.version;
  if (isSameCall(screen.address, current?.address) && !isKnown) update(screen, isMinor);
  followMatch(screen);
}

/** The function returned closes it. */
function connect(id: string): () => void {
  const source = new EventSource(apiUrl('eventos', { aba: TAB }));
  let wasGreeted = false;
  let timer: number | undefined;
  function reconnectIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // With no stream to be had, asking each time keeps a lesson going.
      if (!wasGreeted && !isBusy.value) void refresh();
      attempt.value++;
    }, ms);
  }

  source.onmessage = ({ data }: MessageEvent<string>) => {
    // A connection that dies in silence raises no error.
    reconnectIn(2 * HEARTBEAT_MS);
    const push = JSON.parse(data) as Push;
    if (push.type === 'screen') receive(push.screen, push.isMinor);
    else if (push.type === 'joined') refreshSoon();
    else if (!wasGreeted) {
      wasGreeted = true;
      isOffline.value = false;
      // It may be over by now. A player's own screen brings it back.
      if (!isSameCall(matchCard.value?.projector?.playerScreen, place.value.screen?.address))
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
    isInView.value = !document.hidden;
  });
  // The same game may have gone on in another window.
  addEventListener('focus', () => void (place.value.screen?.takesGuesses && !isBusy.value && refresh()));
  const hasDayTurned = computed(() => secondsUntil(start.value?.home?.nextDayAt ?? Infinity) <= 0);
  hasDayTurned.subscribe((hasTurned) => {
    if (hasTurned) loadStart().then(refresh, () => undefined);
  });
  for (const change of ['online', 'offline']) addEventListener(change, () => attempt.value++);
  effect(() => {
    const [id] = [userId.value, classId.value, attempt.value];
    return id !== undefined && isInView.value ? connect(id) : undefined;
  });
}
