import { render } from 'preact';
import type { Welcome } from '../wire.js';
import { Page } from './pages/page.js';
import { ask, isOffline, Refused } from './state/api.js';
import { press, refresh, report } from './state/calls.js';
import { ignoreDoubleTaps } from './state/double-taps.js';
import { followHistory, go, place } from './state/places.js';
import { listen } from './state/stream.js';
import { loadStart, start } from './state/visitor.js';

const RETRY_MS = 2000;

async function loadPatiently(): Promise<void> {
  try {
    await loadStart();
  } catch {
    isOffline.value = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await loadPatiently();
  }
}

/** A link's secret leaves the address bar at once: the screen may be a projector. */
async function openLink(key: string): Promise<void> {
  go({ classId: undefined }, 'replace');
  const outcome = await ask<Welcome>('link', { key }).catch((error: unknown) => ({ error }));
  await loadPatiently();
  if (!('error' in outcome)) await (outcome.opens && press(outcome.opens));
  // A member who opens their link twice is in already.
  else if (!(outcome.error instanceof Refused && start.value?.visitor?.role === 'member')) await report(outcome.error);
}

function arrive(): Promise<void> {
  const [, code] = /^\/t\/(\w*)/.exec(location.pathname) ?? [];
  if (location.hash.length > 1) return openLink(location.hash.slice(1));
  go(code === undefined ? place.value : { joining: { code } }, 'update');
  return loadPatiently();
}

// A link pasted into a tab that has the page open loads nothing, and shows up as a step in the history.
followHistory(() => void (location.hash.length > 1 ? arrive() : loadPatiently().then(refresh)));
// Back can bring a whole page out of the browser's memory, as it was before somebody signed out.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});
ignoreDoubleTaps();
listen();
void arrive();
render(<Page />, document.getElementById('page') ?? document.body);
