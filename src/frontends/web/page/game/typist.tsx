import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onText: (text: string) => void;
  readonly onEnter?: () => void;
  readonly onErase?: () => void;
}

/** A field that nobody sees. Dead keys, pasting and screen readers all need a real one. */
export function Typist({ label, value, onText, onEnter, onErase }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const latest = useRef({ onEnter, onErase });
  latest.current = { onEnter, onErase };

  useLayoutEffect(() => {
    const takeFocus = (): void => input.current?.focus({ preventScroll: true });
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, isComposing, repeat } = event;
      if (ctrlKey || metaKey || isComposing || document.querySelector('dialog')) return;
      if (key === 'Backspace') latest.current.onErase?.();
      // A held key would play its letter, or its guess, many times over.
      else if (repeat && (key === 'Enter' || key.length === 1)) event.preventDefault();
      else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) latest.current.onEnter?.();
      else {
        if (key === 'Dead' || /^\p{L}$/u.test(key)) takeFocus();
        return;
      }
      event.preventDefault();
    }
    // Or the next Enter would press the same button again. A click with no detail came from the keyboard.
    function onClick({ detail }: MouseEvent): void {
      if (detail > 0) takeFocus();
    }
    const listening = new AbortController();
    const { signal } = listening;
    takeFocus();
    document.addEventListener('keydown', onKeyDown, { signal });
    document.addEventListener('click', onClick, { signal });
    return () => {
      listening.abort();
    };
  }, []);

  // It is emptied each time, so that it cannot fall behind the board.
  function take(field: HTMLInputElement): void {
    onText(field.value);
    field.value = '';
  }
  return (
    <input
      ref={input}
      class="unseen"
      aria-label={value ? `${label}: ${value}` : label}
      inputMode="none"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget, isComposing, inputType }) => {
        // Undo and redo bring back letters that were already taken.
        if (inputType.startsWith('history')) currentTarget.value = '';
        else if (!isComposing) take(currentTarget);
      }}
      onCompositionEnd={({ currentTarget }) => {
        take(currentTarget);
      }}
    />
  );
}
