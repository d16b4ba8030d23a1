import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Screen } from '../../wire.js';
import { Blocks } from '../parts/blocks.js';
import { Question } from '../parts/question.js';
import { Share } from '../parts/share.js';
import { announcement } from '../state/announce.js';
import { isOffline } from '../state/api.js';
import { press } from '../state/calls.js';
import { dialog, place } from '../state/places.js';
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

function Overlay({ screen: { toShare, blocks, board, buttons: [yes] = [] } }: { screen: Screen }): VNode | null {
  if (toShare !== undefined) return <Share text={toShare} />;
  if (!yes) return null;
  const close = (): void => {
    dialog.value = undefined;
  };
  function confirm(): void {
    close();
    if (yes) void press(yes.call);
  }
  // The board is already behind it.
  const asked = blocks.filter(({ type }) => (board ? type === 'warning' : type !== 'heading'));
  return (
    <Question title="Tem certeza?" confirm={yes.label} onConfirm={confirm} onCancel={close}>
      <Blocks blocks={asked} />
    </Question>
  );
}

export function Page(): VNode {
  const { count, text } = announcement.value;
  return (
    <div class={visual.value}>
      <Current key={place.value.key} />
      {dialog.value && <Overlay screen={dialog.value} />}
      <div role="status">{isOffline.value && <p class="offline">Sem conexão. Tentando de novo…</p>}</div>
      <div role="log" class="unseen">
        <p key={count}>{text}</p>
      </div>
    </div>
  );
}
