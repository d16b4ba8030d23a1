import type { ComponentChildren, VNode } from 'preact';
import type { Button } from '../../../../screen/reply.js';
import { press } from '../state/calls.js';

export function CallButton({ button: { label, call, style } }: { button: Button }): VNode {
  return (
    <button class={`button ${style ?? ''}`} onClick={() => void press(call)}>
      {label}
    </button>
  );
}

/** Leaves out the letters, which the keyboard has, and `Desistir`, which is in the bar. */
export function Buttons({
  buttons = [],
  children,
}: {
  buttons?: readonly Button[];
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="buttons">
      {buttons.map(
        (button) => !button.key && button.use !== 'giveUp' && <CallButton key={button.label} button={button} />,
      )}
      {children}
    </div>
  );
}
