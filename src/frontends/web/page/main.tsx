// Starts the page, and shows the current view.
import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FormPage } from './pages/form.js';
import { HomePage } from './pages/home.js';
import { JoinPage } from './pages/join.js';
import { ScreenPage } from './pages/screen.js';
import { ScreenDialog } from './parts/frame.js';
import { api, isOffline, json, loadStart, Refused, start, visual } from './state/api.js';
import { announcement, press, refresh, report } from './state/calls.js';
import { dialog, followHistory, go, ignoreDoubleTaps, view } from './state/navigation.js';
import { listen } from './state/stream.js';

const RETRY_MS = 2000;

function CurrentView(): VNode | null {
  const { screen, form, joining } = view.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  // The tab may remember the last person's screen, so nothing shows until it is known who is signed in.
  if (!start.value) return null;
  if (screen) return <ScreenPage screen={screen} />;
  if (form) return <FormPage form={form} />;
  return joining ? <JoinPage code={joining.code} /> : <HomePage start={start.value} />;
}

function Page(): VNode {
  const { count, text } = announcement.value;
  return (
    <div class={visual.value}>
      <CurrentView key={view.value.key} />
      {dialog.value && <ScreenDialog screen={dialog.value} />}
      <div role="status">{isOffline.value && <p class="offline">Sem conexão. Tentando de novo…</p>}</div>
      <div role="log" class="unseen">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}

async function loadUntilOnline(): Promise<void> {
  try {
    await loadStart();
  } catch {
    isOffline.value = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await loadUntilOnline();
  }
}

/** The link's secret is taken out of the address bar at once, since the screen may be a projector. */
async function openLink(key: string): Promise<void> {
  go({ classId: undefined }, 'replace');
  const outcome = await json(api.link.$post({ json: { key } })).catch((error: unknown) => ({ error }));
  await loadUntilOnline();
  if (!('error' in outcome)) await (outcome.opens && press(outcome.opens));
  // A member who opens their link twice is signed in already.
  else if (!(outcome.error instanceof Refused && start.value?.visitor?.role === 'member')) await report(outcome.error);
}

function arrive(): Promise<void> {
  const [, code] = /^\/t\/(\w*)/.exec(location.pathname) ?? [];
  if (location.hash.length > 1) return openLink(location.hash.slice(1));
  go(code === undefined ? view.value : { joining: { code } }, 'update');
  return loadUntilOnline();
}

// A link pasted into a tab that has the page open loads nothing, and shows up as a step in the history.
followHistory(() => void (location.hash.length > 1 ? arrive() : loadUntilOnline().then(refresh)));
// Back can restore the whole page from the browser's cache, as it was before somebody signed out.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) location.reload();
});
ignoreDoubleTaps();
listen();
void arrive();
render(<Page />, document.getElementById('page') ?? document.body);
