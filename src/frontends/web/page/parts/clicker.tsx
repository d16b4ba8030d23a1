// The projector's buttons, which the keyboard or a presenter's clicker also presses. Each shows its key.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Button } from '../../../../screen/reply.js';
import { press } from '../state/calls.js';
import { dialog } from '../state/navigation.js';
import { clickHandler, drawButton } from './buttons.js';
import { useListener } from './hooks.js';

const KEYS = {
  next: { shown: '→', names: ['ArrowRight', 'ArrowDown', 'PageDown'] },
  pause: { shown: '←', names: ['ArrowLeft', 'ArrowUp', 'PageUp'] },
};

/** A key pressed this soon after the buttons changed was meant for the ones before. */
const DOUBLE_PRESS_MS = 450;
const WARNING_MS = 3000;

interface Props {
  readonly buttons?: readonly Button[];
  /** If set, the key for `next` only shows this, and has to be pressed again. */
  readonly warning?: string;
  /** The screen has its own use for the arrow keys. */
  readonly leavesArrows?: boolean;
  readonly children?: ComponentChildren;
}

const isEditing = (target: EventTarget | null): boolean =>
  target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.value !== '');

export function Clicker({ buttons = [], warning, leavesArrows = false, children }: Props): VNode {
  const shownAt = useRef(performance.now()).current;
  const isWarning = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (isWarning.value = false), WARNING_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [isWarning.value]);

  useListener('keydown', (event) => {
    const { key, target, repeat, timeStamp, altKey, ctrlKey, metaKey } = event;
    const button = buttons.find(({ shortcut }) => shortcut && KEYS[shortcut].names.includes(key));
    const isTaken = key.startsWith('Arrow') && (leavesArrows || isEditing(target));
    if (!button || isTaken || altKey || ctrlKey || metaKey || dialog.value) return;
    event.preventDefault();
    if (repeat || timeStamp - shownAt < DOUBLE_PRESS_MS) return;
    isWarning.value = button.shortcut === 'next' && warning !== undefined && !isWarning.value;
    if (!isWarning.value) void press(button.call);
  });

  function drawWithKey(button: Button): VNode {
    if (!button.shortcut) return drawButton(button);
    const { shown, names } = KEYS[button.shortcut];
    const keys = leavesArrows ? names.slice(-1) : names;
    return (
      <button
        key={button.label}
        class={`button ${button.style ?? ''}`}
        aria-keyshortcuts={keys.join(' ')}
        title={`Também pelo teclado, ou pelo passador de slides (${names.at(-1) ?? ''})`}
        onClick={clickHandler(button)}
      >
        {button.label} <kbd aria-hidden="true">{leavesArrows ? keys : shown}</kbd>
      </button>
    );
  }
  return (
    <div class="buttons clicker">
      {buttons.map(drawWithKey)}
      {children}
      <div role="status">{isWarning.value && <p class="warning">{warning}</p>}</div>
    </div>
  );
}
