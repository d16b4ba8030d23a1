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

/** The word that is picked or, once the whole grid is typed in, all that are open. */
function answersToSend(crossword: Crossword, cursor: Cursor): string[] {
  const picked = crossword.clues[cursor.clue];
  const others = crossword.clues.filter((clue) => clue !== picked && !clue.isFilled);
  const [own, ...rest] = [picked, ...others].map((clue) => clue && answerTo(crossword, cursor, clue));
  if (own === undefined) return [];
  const isFull = rest.every((answer) => answer !== undefined);
  return isFull ? [own, ...rest.filter((answer) => !crossword.wrong.includes(answer))] : [own];
}

export function Controls({ crossword, cursor, guesses }: InPlay): VNode {
  const clue = crossword.clues[cursor.value.clue];
  const answers = answersToSend(crossword, cursor.value);
  function onText(text: string): void {
    for (const letter of lettersIn(text)) cursor.value = withLetter(crossword, cursor.value, fold(letter));
    guesses.edit('');
  }
  function onEnter(): void {
    const ready = answersToSend(crossword, cursor.value);
    if (ready.length === 0) step(1);
    for (const answer of ready) guesses.send(answer);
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
          <button class={answers.length > 0 ? 'key enter' : 'key enter quiet'} onClick={onEnter}>
            {answers.length > 0 ? 'Conferir' : 'Pular'}
          </button>
        </div>
      </div>
    </div>
  );
}
