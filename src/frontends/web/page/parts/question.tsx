import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.js';

interface Props {
  readonly title: string;
  readonly confirm: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** Opens on the harmless answer, so that a stray Enter loses nothing. */
export function Question({ title, confirm, onConfirm, onCancel, children }: Props): VNode {
  return (
    <Dialog title={title} onClose={onCancel}>
      {children}
      <div class="buttons">
        <button class="button danger" onClick={onConfirm}>
          {confirm}
        </button>
        <button class="button" autofocus onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          Cancelar
        </button>
      </div>
    </Dialog>
  );
}
