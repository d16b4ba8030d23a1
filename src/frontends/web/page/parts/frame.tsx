// What goes around and over every view: the top bar, with the choice of theme, the notice and the dialogs.
import { effect, signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isSameCall } from '../../../../screen/call.js';
import type { Screen } from '../../wire.js';
import { matchCard, start } from '../state/api.js';
import { goHome, press } from '../state/calls.js';
import { dialog, notice, recall, remember, view } from '../state/navigation.js';
import { Blocks } from './blocks.js';
import { IconButton, TextButton } from './buttons.js';
import { Dialog, type DialogProps } from './dialog.js';
import { NetworkButton } from './network.js';

const THEME = 'tema';
const system = matchMedia('(prefers-color-scheme: dark)');

const preferred = (): boolean => (recall(THEME, 'localStorage') ?? system.matches) === true;

const isDark = signal(preferred());

/** Choosing the system's own theme forgets the choice, so the page follows the system again. */
function switchTheme(): void {
  isDark.value = !isDark.value;
  remember(THEME, isDark.value === system.matches ? undefined : isDark.value, 'localStorage');
}

system.addEventListener('change', () => {
  isDark.value = preferred();
});
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});

export function ThemeButton(): VNode {
  return <IconButton icon="theme" label={`Usar o tema ${isDark.value ? 'claro' : 'escuro'}`} onClick={switchTheme} />;
}

/** Takes the focus on arrival, so that a screen reader starts there and Tab goes on from there. */
export function Title({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = text === 'Verbete' ? text : `${text} · Verbete`;
  }, [text]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children ?? text}
    </h1>
  );
}

function LiveMatchButton(): VNode | null {
  const { projector, address } = matchCard.value ?? {};
  const here = view.value.screen?.address;
  const isThere = isSameCall(here, projector?.playerScreen) || isSameCall(here, address);
  if (!projector || projector.phase === 'over' || isThere || start.value?.visitor?.role === 'teacher') return null;
  return <TextButton label="Ao vivo" kind="live" onClick={() => press(projector.playerScreen)} />;
}

export function Notice(): VNode {
  const { blocks, isBad } = notice.value ?? {};
  return (
    <div role="alert" class="notices">
      {blocks && (
        <div class={isBad ? 'notice bad' : 'notice'}>
          <div>
            <Blocks blocks={blocks} />
          </div>
          <IconButton icon="close" label="Fechar o aviso" onClick={() => (notice.value = undefined)} />
        </div>
      )}
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly kind: string;
  /** Takes the place of the theme's button. */
  readonly action?: VNode;
  readonly children: ComponentChildren;
}

export function Frame({ title, kind, action = <ThemeButton />, children }: Props): VNode {
  return (
    <div class={`frame ${kind}`}>
      <header class="bar">
        <IconButton icon="home" label="Início" onClick={() => goHome(view.value.classId)} />
        <Title text={title} />
        <LiveMatchButton />
        <NetworkButton />
        {action}
      </header>
      <main>
        <Notice />
        {children}
      </main>
    </div>
  );
}

/** Opens with the focus on `Cancelar`, so that a stray Enter loses nothing. */
export function Question({
  yes,
  onYes,
  children,
  ...rest
}: DialogProps & { yes: string; onYes: () => unknown }): VNode {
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
