import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Share } from '../parts/share.js';
import { announcement } from '../state/announce.js';
import { isOffline } from '../state/api.js';
import { toShare } from '../state/calls.js';
import { place } from '../state/places.js';
import { start, visual } from '../state/visitor.js';
import { FormPage } from './form.js';
import { HomePage } from './home.js';
import { JoinPage } from './join.js';
import { ScreenPage } from './screen.js';

function Current(): VNode | null {
  const { screen, form, joining } = place.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  // Nothing that the tab remembers shows until it is known whose it is.
  if (!start.value) return null;
  if (screen) return <ScreenPage screen={screen} />;
  if (form) return <FormPage form={form} />;
  return joining ? <JoinPage code={joining.code} /> : <HomePage start={start.value} />;
}

export function Page(): VNode {
  const { count, text } = announcement.value;
  return (
    <div class={visual.value}>
      <Current key={place.value.key} />
      {toShare.value !== undefined && <Share text={toShare.value} />}
      <div role="status">{isOffline.value && <p class="offline">Sem conexão. Tentando de novo…</p>}</div>
      <div role="log" class="unseen">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}
