// A game's screen, drawn as a figure with a keyboard, or as plain text.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Button, Timer } from '../../../../screen/reply.js';
import type { Screen } from '../../wire.js';
import { Blocks, Clue, Legend, longestOf } from '../parts/blocks.js';
import { Buttons, TextButton } from '../parts/buttons.js';
import { useListener } from '../parts/hooks.js';
import { visual } from '../state/api.js';
import { press } from '../state/calls.js';
import { shareLeft } from '../state/clock.js';
import { dialog } from '../state/navigation.js';
import { Boards, GallowsFigure, isPlayable, type Playable, Slots } from './figures.js';
import type { Guesses } from './guesses.js';
import { Keyboard } from './keyboard.js';

/** As long as the last row takes to flip. */
const REVEAL_MS = 1100;
const NEARLY_OUT = 0.2;

interface Props {
  readonly screen: Screen;
  readonly guesses: Guesses;
  /** Shown with the result, once the game is over. */
  readonly children?: ComponentChildren;
}

/** Needs no label: the sentence under the board tells a screen reader the time left. */
function TimeBar({ timer }: { timer: Timer }): VNode {
  const share = shareLeft(timer);
  return <div class={share < NEARLY_OUT ? 'time-bar short' : 'time-bar'} style={{ '--share': share }} />;
}

/** Takes the focus, which would otherwise be lost with the keyboard. */
export function Outcome({ children }: { children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={panel} class="panel" tabIndex={-1}>
      {children}
    </div>
  );
}

/** Keeps the previous screen while the final guess flips, so that the result does not show before the tiles do. */
function useHeldWhileFlipping(screen: Screen): Screen {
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

export function DrawnGame({ screen, figure, guesses, children }: Props & { figure: Playable }): VNode {
  const { blocks, buttons = [], takesGuesses = false } = useHeldWhileFlipping(screen);
  const isGuessingWord = useSignal(guesses.draft.peek() !== '');
  const { draft, sent, refusals, isEdited } = guesses;
  const { timer, solution, needsAccents } = screen.board ?? {};
  const hasKeys = buttons.some(({ key }) => key);
  const byLetter = hasKeys && !isGuessingWord.value;
  const isTyping = screen.takesGuesses && !byLetter;
  const typed = isTyping ? { sent: sent.value, draft: draft.value, refusals: refusals.value } : undefined;
  const at = blocks.findIndex(isPlayable);
  const after = blocks.slice(at + 1);
  const isOutdated = isEdited.value || !screen.takesGuesses;
  const hasFour = figure.type === 'tiles' && figure.boards.length > 2;
  const isBlank = figure.type === 'tiles' && !figure.boards[0]?.rows.length;
  return (
    <div
      class={`game with-${figure.type} ${hasFour ? 'several' : ''} ${takesGuesses ? 'playing' : `over ${screen.tone ?? ''} ${isBlank ? 'blank' : ''}`}`}
    >
      {timer && <TimeBar timer={timer} />}
      <div class="above">
        <Blocks blocks={blocks.slice(1, at)} />
      </div>
      <div class="figure">
        <div>
          {figure.type === 'tiles' && <Boards {...figure} typed={typed} keepsHeight={takesGuesses} />}
          {figure.type === 'gallows' && <GallowsFigure {...figure} typed={typed} solution={solution} />}
          {figure.type === 'mask' && figure.clue !== undefined && <Clue kind="clue" text={figure.clue} />}
          {figure.type === 'mask' && <Slots {...figure} typed={typed} solution={solution} />}
        </div>
      </div>
      {takesGuesses ? (
        <>
          <div class="below">
            <Blocks blocks={after.filter(({ type }) => type !== 'legend' && !(type === 'warning' && isOutdated))} />
            <Buttons buttons={buttons}>
              {hasKeys && (
                <TextButton
                  label={byLetter ? 'Arriscar a palavra' : 'Voltar às letras'}
                  onClick={() => (isGuessingWord.value = !isGuessingWord.value)}
                />
              )}
            </Buttons>
            {figure.type === 'tiles' && figure.boards.length === 1 && <Legend />}
          </div>
          <Keyboard key={byLetter} {...{ figure, buttons, guesses, byLetter, needsAccents }} />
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

/** The number keys press them too. */
function Choices({ choices }: { choices: readonly Button[] }): VNode {
  useListener('keydown', ({ key, repeat, ctrlKey, metaKey, altKey }) => {
    const choice = choices[Number(key) - 1];
    if (choice && !(repeat || ctrlKey || metaKey || altKey || dialog.value)) void press(choice.call);
  });
  return (
    <div
      class="choices"
      translate={false}
      role="group"
      aria-label="Alternativas"
      style={{ '--length': longestOf(choices.map(({ label }) => label)) }}
    >
      {choices.map(({ label, call }, index) => (
        <button key={index} class="button" onClick={() => void press(call)}>
          <kbd aria-hidden="true">{index + 1}</kbd> {label}
        </button>
      ))}
    </div>
  );
}

function GuessField({ guesses: { draft, send } }: Pick<Props, 'guesses'>): VNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  function onSubmit(event: Event): void {
    event.preventDefault();
    const guess = draft.value.trim();
    if (guess !== '') send(guess);
  }
  return (
    <form class="field inline" onSubmit={onSubmit}>
      <label for="chute">O seu chute</label>
      <input
        ref={input}
        id="chute"
        // The phone must not do the spelling.
        {...{ autocomplete: 'off', autocorrect: 'off', autocapitalize: 'off', spellcheck: false }}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      <button class="button primary">Chutar</button>
    </form>
  );
}

/** Sentences, with choices or an ordinary field: for the visual `texto`, and for a game with no figure to type onto. */
export function TextGame({ screen, guesses, children }: Props): VNode {
  const { blocks, buttons = [], takesGuesses, board, isProjected } = screen;
  const choices = buttons.filter(({ use }) => use === 'choice');
  const field = takesGuesses && choices.length === 0 && <GuessField guesses={guesses} />;
  // A board in words grows long, and would push the field out of sight.
  const isFieldFirst = visual.value === 'texto';
  const word = isProjected && visual.value !== 'texto' ? board?.solution : undefined;
  return (
    <div class="panel">
      {board?.timer && !isFieldFirst && <TimeBar timer={board.timer} />}
      {isFieldFirst && field}
      {word !== undefined && <Slots mask={Array.from(word)} spoken={[word]} />}
      <Blocks blocks={blocks.slice(1)} />
      {choices.length > 0 && <Choices choices={choices} />}
      {!isFieldFirst && field}
      <Buttons buttons={buttons} />
      {!takesGuesses && children}
    </div>
  );
}
