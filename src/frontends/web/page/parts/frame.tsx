// What every page has around it.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isSameCall } from '../../../../screen/call.js';
import { goHome, press } from '../state/calls.js';
import { notice, place } from '../state/places.js';
import { isDark, switchTheme } from '../state/theme.js';
import { matchCard, start } from '../state/visitor.js';
import { Icon } from './art.js';
import { Blocks } from './blocks.js';

export function ThemeButton(): VNode {
  return (
    <button
      class="icon-button"
      aria-label={isDark.value ? 'Usar o tema claro' : 'Usar o tema escuro'}
      onClick={switchTheme}
    >
      <Icon name="theme" />
    </button>
  );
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

function MatchAlert(): VNode | null {
  const { projector, address } = matchCard.value ?? {};
  const here = place.value.screen?.address;
  const isThere = isSameCall(here, projector?.playerScreen) || isSameCall(here, address);
  if (!projector || projector.phase === 'over' || isThere || start.value?.visitor?.role === 'teacher') return null;
  return (
    <button class="button live" onClick={() => void press(projector.playerScreen)}>
      Ao vivo
    </button>
  );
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
          <button class="icon-button" aria-label="Fechar o aviso" onClick={() => (notice.value = undefined)}>
            <Icon name="close" />
          </button>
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
        <button
          class="icon-button"
          aria-label="Início"
          onClick={() => {
            goHome(place.value.classId);
          }}
        >
          <Icon name="home" />
        </button>
        <Title text={title} />
        <MatchAlert />
        {action}
      </header>
      <main>
        <Notice />
        {children}
      </main>
    </div>
  );
}
