// The current clue, and the keys that type its answer.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { fold } from '../../../../base/letters.js';
import type { Clue, Crossword } from '../../../../screen/blocks.js';
import { QWERTY } from '../../../../screen/characters.js';
import type { Guesses } from '../game/guesses.js';
import { HiddenInput, keepFocus, lettersIn } from '../game/keyboard.js';
import { Icon } from '../parts/buttons.js';
import { useListener } from '../parts/hooks.js';
import { dialog } from '../state/navigation.js';
import { afterArrow, answerTo, type Cursor, toNextWord, withLetter, withoutLetter } from './cursor.js';

const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface InPlay {
  readonly crossword: Crossword;
  readonly cursor: Signal<Cursor>;
  readonly guesses: Guesses;
}

const nameOf = ({ number, isAcross }: Clue): string => `${number} ${isAcross ? 'horizontal' : 'vertical'}`;

export function Controls({ crossword, cursor, guesses }: InPlay): VNode {
  const clue = crossword.clues[cursor.value.clue];
  /** Read when it is needed, since several keys can come before the next drawing. */
  function typedAnswer(): string | undefined {
    const picked = crossword.clues[cursor.value.clue];
    return picked && answerTo(crossword, cursor.value, picked);
  }
  const isReady = typedAnswer() !== undefined;
  function onText(text: string): void {
    for (const letter of lettersIn(text)) cursor.value = withLetter(crossword, cursor.value, fold(letter));
    guesses.edit('');
  }
  function onEnter(): void {
    const answer = typedAnswer();
    if (answer === undefined) step(1);
    else guesses.send(answer);
    // If it is wrong, the next try is typed over it.
    cursor.value = { ...cursor.value, position: 0 };
  }
  function onErase(): void {
    cursor.value = withoutLetter(crossword, cursor.value);
    guesses.edit('');
  }
  function step(by: 1 | -1): void {
    cursor.value = toNextWord(crossword, cursor.value, by);
  }
  useListener('keydown', (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (dialog.value || altKey || ctrlKey || metaKey) return;
    const arrow = ARROWS[key];
    const isTyping = target instanceof HTMLInputElement;
    if (arrow) cursor.value = afterArrow(crossword, cursor.value, arrow);
    else if (key === 'Tab' && isTyping) step(shiftKey ? -1 : 1);
    // Tab is taken, so this is the keyboard's way out of the grid.
    else if (key === 'Escape' && isTyping) target.blur();
    else return;
    event.preventDefault();
  });

  const [top, middle, bottom] = QWERTY.map((row) =>
    Array.from(row, (letter) => (
      <button
        class="key"
        onClick={() => {
          onText(letter);
        }}
      >
        {letter}
      </button>
    )),
  );
  const stepButton = (by: 1 | -1, label: string): VNode => (
    <button
      aria-label={label}
      onClick={() => {
        step(by);
      }}
    >
      {by > 0 ? '›' : '‹'}
    </button>
  );
  return (
    <div class="controls" onMouseDown={keepFocus}>
      <HiddenInput
        label="Digite a resposta. Tab troca de palavra, e Esc sai da grade"
        {...{ onText, onEnter, onErase }}
      />
      <div class="current-clue">
        {stepButton(-1, 'Dica anterior')}
        <p aria-live="polite">
          <b>{clue && nameOf(clue)}</b> {clue?.text}
        </p>
        {stepButton(1, 'Próxima dica')}
      </div>
      <div class="keyboard" translate={false} role="group" aria-label="Teclado">
        <div>{top}</div>
        <div>
          {middle}
          <button class="key" aria-label="Apagar" onClick={onErase}>
            <Icon name="erase" />
          </button>
        </div>
        <div>
          {bottom}
          <button class={isReady ? 'key enter' : 'key enter quiet'} onClick={onEnter}>
            {isReady ? 'Conferir' : 'Pular'}
          </button>
        </div>
      </div>
    </div>
  );
}
