import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { dialog } from '../state/places.js';
import { Dialog } from './dialog.js';

export function Share({ text }: { text: string }): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal('');
  function copy(): void {
    area.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the Clipboard API needs HTTPS, which a school's network lacks
    outcome.value = document.execCommand('copy') ? 'Copiado! Agora é só colar.' : 'Copie o texto selecionado.';
  }
  return (
    <Dialog title="Compartilhar" onClose={() => (dialog.value = undefined)}>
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
