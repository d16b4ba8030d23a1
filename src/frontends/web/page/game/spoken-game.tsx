import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Screen } from '../../wire.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons } from '../parts/buttons.js';
import type { Guesses } from './guesses.js';

interface Props {
  readonly screen: Screen;
  readonly guesses: Guesses;
  readonly children?: ComponentChildren;
}

/** Sentences and an ordinary field: for the visual `texto`, and for a game with no figure to type onto. */
export function SpokenGame({
  screen: { blocks, buttons, takesGuesses },
  guesses: { draft, send },
  children,
}: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [takesGuesses]);
  function onSubmit(event: Event): void {
    event.preventDefault();
    const guess = draft.value.trim();
    if (guess !== '') send(guess);
  }
  return (
    <div class="sheet">
      {takesGuesses && (
        <form class="field inline" onSubmit={onSubmit}>
          <label for="chute">O seu chute</label>
          <input
            ref={input}
            id="chute"
            autocomplete="off"
            value={draft.value}
            onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          />
          <button class="button primary">Chutar</button>
        </form>
      )}
      <Blocks blocks={blocks.slice(1)} />
      <Buttons buttons={buttons} />
      {!takesGuesses && children}
    </div>
  );
}
