import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Screen } from '../../wire.js';
import { press } from '../state/calls.js';
import { dialog } from '../state/navigation.js';
import { Blocks } from './blocks.js';
import { IconButton, TextButton } from './buttons.js';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function Dialog({ title, onClose, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} class="panel" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      <IconButton icon="close" label="Fechar" onClick={() => element.current?.close()} />
    </dialog>
  );
}

/** Opens with the focus on `Cancelar`, so that a stray Enter loses nothing. */
export function Question({ yes, onYes, children, ...rest }: Props & { yes: string; onYes: () => unknown }): VNode {
  return (
    <Dialog {...rest}>
      {children}
      <div class="buttons">
        <TextButton label={yes} kind="danger" onClick={onYes} />
        <button class="button" autofocus onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
          Cancelar
        </button>
      </div>
    </Dialog>
  );
}

const closeDialog = (): void => (dialog.value = undefined);

function Share({ text }: { text: string }): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal('');
  function copy(): void {
    area.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the Clipboard API needs HTTPS, which a school's network lacks
    outcome.value = document.execCommand('copy') ? 'Copiado! Agora é só colar.' : 'Copie o texto selecionado.';
  }
  return (
    <Dialog title="Compartilhar" onClose={closeDialog}>
      <textarea ref={area} readOnly rows={text.split('\n').length + 2} aria-label="O seu resultado" value={text} />
      <div class="buttons">
        <button class="button primary" autofocus onClick={copy}>
          Copiar
        </button>
        {'share' in navigator && (
          // eslint-disable-next-line verbete/supported-by-browsers -- checked on the line above
          <button class="button" onClick={() => void navigator.share({ text }).catch(() => undefined)}>
            Enviar
          </button>
        )}
      </div>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}

/** A question from the server, or a result to share. */
export function ScreenDialog({ screen: { toShare, blocks, board, buttons } }: { screen: Screen }): VNode | null {
  if (toShare !== undefined) return <Share text={toShare} />;
  const yes = buttons?.[0];
  if (!yes) return null;
  const confirm = (): void => {
    closeDialog();
    void press(yes.call);
  };
  // A board is left out, since it shows behind the dialog.
  const asked = blocks.filter(({ type }) => (board ? type === 'warning' : type !== 'heading'));
  return (
    <Question title="Tem certeza?" yes={yes.label} onYes={confirm} onClose={closeDialog}>
      <Blocks blocks={asked} />
    </Question>
  );
}
