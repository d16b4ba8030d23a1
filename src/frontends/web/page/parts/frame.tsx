// What every view has around it: the top bar, with the choice of theme, and the notice.
import { effect, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isSameCall } from '../../../../screen/call.js';
import { goHome, press } from '../state/calls.js';
import { notice, view } from '../state/navigation.js';
import { recall, remember } from '../state/storage.js';
import { matchCard, start } from '../state/visitor.js';
import { Blocks } from './blocks.js';
import { IconButton, TextButton } from './buttons.js';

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
        {action}
      </header>
      <main>
        <Notice />
        {children}
      </main>
    </div>
  );
}
