import type { ComponentChildren, VNode } from 'preact';
import type { Button } from '../../../../screen/reply.js';
import { press } from '../state/calls.js';

const ICONS = {
  home: 'M4 11 12 4l8 7M6 10v10h4.5v-5h3v5H18V10',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6.5M12 12h8M12 16h6.5',
  options: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
  close: 'M6 6l12 12m0-12L6 18',
  network: 'M2.5 9.5a14 14 0 0 1 19 0M5.5 13a9.5 9.5 0 0 1 13 0M8.8 16.3a5 5 0 0 1 6.4 0M12 19.5v.1',
  noNetwork: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: keyof typeof ICONS; label: string; onClick: () => unknown }): VNode {
  return (
    <button class="icon-button" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}

export function TextButton(props: { label: string; kind?: string; onClick: (event: MouseEvent) => unknown }): VNode {
  return (
    <button type="button" class={`button ${props.kind ?? ''}`} onClick={props.onClick}>
      {props.label}
    </button>
  );
}

/** The second half of a double click would land on the host's next button, and skip the round just opened. */
export const clickHandler =
  ({ call, use }: Button) =>
  ({ detail }: MouseEvent): unknown =>
    (use !== 'host' || detail < 2) && press(call);

export function drawButton(button: Button): VNode {
  return <TextButton key={button.label} label={button.label} kind={button.style} onClick={clickHandler(button)} />;
}

/** Leaves out the letters and the choices, which the game draws, and `Desistir`, which is in the top bar. */
export function Buttons({ buttons, children }: { buttons?: readonly Button[]; children?: ComponentChildren }): VNode {
  return (
    <div class="buttons">
      {buttons?.filter(({ key, use }) => !key && use !== 'giveUp' && use !== 'choice').map(drawButton)}
      {children}
    </div>
  );
}
