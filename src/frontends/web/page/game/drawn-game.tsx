import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Timer } from '../../../../screen/reply.js';
import type { Screen } from '../../wire.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons } from '../parts/buttons.js';
import { Legend } from '../parts/figures.js';
import { shareLeft } from '../state/clock.js';
import { Controls, isPlayable, type Playable } from './controls.js';
import { GallowsScene } from './gallows.js';
import type { Guesses } from './guesses.js';
import { Slots } from './slots.js';
import { Boards, type Typed } from './tiles.js';

/** As long as the last row takes to flip. */
const REVEAL_MS = 1100;
const NEARLY_OUT = 0.2;

interface FigureProps {
  readonly figure: Playable;
  readonly typed?: Typed;
  readonly isInPlay: boolean;
  readonly solution?: string;
}

function Figure({ figure, typed, isInPlay, solution }: FigureProps): VNode {
  if (figure.type === 'tiles') return <Boards tiles={figure} typed={typed} keepsHeight={isInPlay} />;
  if (figure.type === 'gallows') return <GallowsScene gallows={figure} typed={typed} solution={solution} />;
  return (
    <>
      {figure.clue !== undefined && <p class="clue">{figure.clue}</p>}
      <Slots mask={figure.mask} spoken={figure.spoken} typed={typed} solution={solution} />
    </>
  );
}

/** The sentence under the board says the same to a screen reader. */
function Fuse({ timer }: { timer: Timer }): VNode {
  const share = shareLeft(timer);
  return <div class={share < NEARLY_OUT ? 'fuse short' : 'fuse'} style={{ '--share': share }} />;
}

/** The keyboard goes, and with it whatever had the focus. */
function Outcome({ children }: { children: ComponentChildren }): VNode {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={sheet} class="sheet" tabIndex={-1}>
      {children}
    </div>
  );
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
  readonly figure: Playable;
  readonly guesses: Guesses;
  /** Goes with the result. */
  readonly children?: ComponentChildren;
}

export function DrawnGame({ screen, figure, guesses, children }: Props): VNode {
  const { blocks, buttons = [], takesGuesses = false } = useSuspense(screen);
  const isRisking = useSignal(guesses.draft.peek() !== '');
  const { draft, sent, refusals, isEdited } = guesses;
  const { timer, solution } = screen.board ?? {};
  const hasKeys = buttons.some(({ key }) => key);
  const byLetter = hasKeys && !isRisking.value;
  const isTyping = screen.takesGuesses && !byLetter;
  const typed = isTyping ? { sent: sent.value, draft: draft.value, refusals: refusals.value } : undefined;
  const at = blocks.findIndex(isPlayable);
  const after = blocks.slice(at + 1);
  const isOutdated = isEdited.value || !screen.takesGuesses;
  const hasFour = figure.type === 'tiles' && figure.boards.length > 2;
  const isBlank = figure.type === 'tiles' && !figure.boards[0]?.rows.length;
  return (
    <div
      class={`game with-${figure.type} ${takesGuesses ? 'playing' : `over ${screen.tone ?? ''} ${isBlank ? 'blank' : ''} ${hasFour ? 'several' : ''}`}`}
    >
      {timer && <Fuse timer={timer} />}
      <div class="above">
        <Blocks blocks={blocks.slice(1, at)} />
      </div>
      <div class="table">
        <div>
          <Figure figure={figure} typed={typed} isInPlay={takesGuesses} solution={solution} />
        </div>
      </div>
      {takesGuesses ? (
        <>
          <div class="below">
            <Blocks blocks={after.filter(({ type }) => type !== 'legend' && !(type === 'warning' && isOutdated))} />
            <Buttons buttons={buttons}>
              {hasKeys && (
                <button class="button" onClick={() => (isRisking.value = !isRisking.value)}>
                  {byLetter ? 'Arriscar a palavra' : 'Voltar às letras'}
                </button>
              )}
            </Buttons>
            {figure.type === 'tiles' && figure.boards.length === 1 && <Legend />}
          </div>
          <Controls
            key={byLetter}
            screen={{ ...screen, buttons }}
            figure={figure}
            guesses={guesses}
            byLetter={byLetter}
          />
        </>
      ) : (
        <Outcome>
          <Blocks blocks={after} />
          <Buttons buttons={buttons} />
          {children}
        </Outcome>
      )}
    </div>
  );
}
