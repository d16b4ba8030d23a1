import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Block } from '../../../../screen/blocks.js';
import type { Screen } from '../../wire.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons } from '../parts/buttons.js';
import { Controls, type Playable } from './controls.js';
import { GallowsScene } from './gallows.js';
import type { Guesses } from './guesses.js';
import { Slots } from './slots.js';
import { Boards, type Typed } from './tiles.js';

/** As long as the last row takes to flip. */
const REVEAL_MS = 1100;

const isPlayable = (block: Block): block is Playable => ['tiles', 'gallows', 'mask'].includes(block.type);

function Figure({ figure, typed, isInPlay }: { figure: Playable; typed?: Typed; isInPlay?: boolean }): VNode {
  if (figure.type === 'tiles') return <Boards tiles={figure} typed={typed} keepsHeight={isInPlay} />;
  if (figure.type === 'gallows') return <GallowsScene gallows={figure} typed={typed} />;
  return <Slots mask={figure.mask} spoken={figure.spoken} typed={typed} />;
}

/** The screen to draw around the board: the last one in play, while a final guess flips. */
function useSuspense(screen: Screen): Screen {
  const held = useSignal(screen);
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const endedByGuess = screen.tone !== undefined && screen.board?.guesses !== held.value.board?.guesses;
  const waits = endedByGuess && !isStill;
  useEffect(() => {
    const timer = setTimeout(() => (held.value = screen), waits ? REVEAL_MS : 0);
    return () => {
      clearTimeout(timer);
    };
  }, [screen]);
  return waits ? held.value : screen;
}

interface Props {
  readonly screen: Screen;
  readonly guesses: Guesses;
  /** Goes under the result. */
  readonly children?: ComponentChildren;
}

export function DrawnGame({ screen, guesses, children }: Props): VNode | null {
  const { blocks, buttons = [], takesGuesses } = useSuspense(screen);
  const isRisking = useSignal(guesses.draft.peek() !== '');
  const figure = screen.blocks.find(isPlayable);
  if (!figure) return null;

  const hasKeys = buttons.some(({ key }) => key);
  const byLetter = hasKeys && !isRisking.value;
  const isTyping = screen.takesGuesses && !byLetter;
  const typed = isTyping
    ? { sent: guesses.sent.value, draft: guesses.draft.value, refusals: guesses.refusals.value }
    : undefined;
  const at = blocks.findIndex(isPlayable);
  const [before, after] = [blocks.slice(1, at), blocks.slice(at + 1)];
  return (
    <div class={`game with-${figure.type} ${takesGuesses ? 'playing' : `over ${screen.tone ?? ''}`}`}>
      <div class="above">
        <Blocks blocks={before} />
      </div>
      <div class="table">
        <div>
          <Figure figure={figure} typed={typed} isInPlay={takesGuesses} />
        </div>
      </div>
      <div class={takesGuesses ? 'below' : 'below sheet'}>
        <Blocks blocks={after} />
        <Buttons buttons={buttons}>
          {hasKeys && (
            <button class="button" onClick={() => (isRisking.value = !isRisking.value)}>
              {byLetter ? 'Arriscar a palavra' : 'Voltar às letras'}
            </button>
          )}
        </Buttons>
        {!takesGuesses && children}
      </div>
      {takesGuesses && (
        <Controls
          key={byLetter}
          screen={{ ...screen, buttons }}
          figure={figure}
          guesses={guesses}
          byLetter={byLetter}
        />
      )}
    </div>
  );
}
