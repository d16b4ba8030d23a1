// The real keyboard and the one on screen, which do the same things to one draft.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fold, isLetters } from '../../../../base/letters.js';
import type { Mark } from '../../../../screen/blocks.js';
import { MEANINGS, QWERTY } from '../../../../screen/characters.js';
import type { Button } from '../../../../screen/reply.js';
import { Icon } from '../parts/buttons.js';
import { useListener } from '../parts/hooks.js';
import type { Playable } from './figures.js';
import type { Guesses } from './guesses.js';

const ACCENTED = ['AÁÃÂÀ', 'EÉÊ', 'IÍ', 'OÓÕÔ', 'UÚÜ', 'CÇ', 'NÑ'];

export const lettersIn = (text: string): string[] =>
  Array.from(text.normalize('NFC').toUpperCase()).filter((letter) => isLetters(fold(letter)));

/** Gives the last letter its next accent. */
function accented(word: string): string {
  return word.replace(/.$/, (last) => {
    const cycle = ACCENTED.find((letters) => letters.includes(last)) ?? last;
    return cycle.charAt((cycle.indexOf(last) + 1) % cycle.length);
  });
}

interface InputProps {
  readonly label: string;
  readonly onText: (text: string) => void;
  readonly onEnter: () => void;
  readonly onErase: () => void;
}

/** Takes what is typed on the real keyboard. Accent keys, pasting and screen readers all need a real field. */
export function HiddenInput({ label, onText, onEnter, onErase }: InputProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const takeFocus = (): void => input.current?.focus({ preventScroll: true });
  useLayoutEffect(takeFocus, []);
  // Or the next Enter would press the clicked button again. A click with no `detail` came from the keyboard.
  useListener('click', ({ detail }) => {
    if (detail > 0) takeFocus();
  });
  useListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, isComposing, repeat } = event;
    if (ctrlKey || metaKey || isComposing || document.querySelector('dialog')) return;
    if (key === 'Backspace') onErase();
    // A held key would play its letter, or its guess, many times over.
    else if (repeat && (key === 'Enter' || key.length === 1)) event.preventDefault();
    else if (key === 'Enter' && !(target instanceof HTMLButtonElement)) onEnter();
    else {
      if (key === 'Dead' || /^\p{L}$/u.test(key)) takeFocus();
      return;
    }
    event.preventDefault();
  });

  // The field is emptied each time, so that only the draft holds what has been typed.
  function take(field: HTMLInputElement): void {
    onText(field.value);
    field.value = '';
  }
  return (
    <input
      ref={input}
      class="unseen"
      aria-label={label}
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

interface Props {
  readonly figure: Playable;
  readonly buttons: readonly Button[];
  readonly guesses: Guesses;
  /** Each letter is a guess by itself. */
  readonly byLetter: boolean;
  readonly needsAccents?: boolean;
}

/** A letter's mark on each board, or `done` for a board that is solved. */
function marksOf(letter: string, { figure, buttons }: Props): (Mark | 'unused' | 'done')[] {
  if (figure.type === 'tiles')
    return figure.boards.map(({ keyboard }) => (keyboard ? (keyboard[letter] ?? 'unused') : 'done'));
  const isShown = figure.mask.some((shown) => shown !== null && fold(shown) === letter);
  return [buttons.find(({ key, label }) => key && label === letter)?.key ?? (isShown ? 'correct' : 'unused')];
}

function drawKey(letter: string, props: Props, onText: (text: string) => void): VNode {
  const marks = marksOf(letter, props);
  const isOut = marks.every((mark) => mark === 'absent' || mark === 'done');
  const meanings = marks.flatMap((mark, board) => {
    if (mark === 'unused' || mark === 'done') return [];
    if (mark === 'correct' && props.figure.type !== 'tiles') return 'está na palavra';
    return marks.length > 1 ? `palavra ${board + 1}: ${MEANINGS[mark]}` : MEANINGS[mark];
  });
  return (
    <button
      class={`key ${isOut ? 'absent' : marks.length > 1 ? '' : marks.join()}`}
      aria-label={[letter, ...meanings].join(', ')}
      onClick={() => {
        onText(letter);
      }}
    >
      {letter}
      {marks.length > 1 && !isOut && !marks.includes('unused') && (
        <span class={`pips of-${marks.length}`}>
          {marks.map((mark) => (
            <i class={`pip ${mark}`} />
          ))}
        </span>
      )}
    </button>
  );
}

/** A tap must not take the focus, or Enter on the real keyboard would press that key again. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Keyboard(props: Props): VNode {
  const { figure, guesses, byLetter, needsAccents } = props;
  const { draft, edit, send } = guesses;
  // A word's slots take one letter too many, so that a long guess is refused instead of being cut and played.
  const room = figure.type === 'tiles' ? figure.letters : figure.mask.length + 1;
  function onText(text: string): void {
    if (byLetter) for (const letter of lettersIn(text)) send(letter);
    else edit((draft.value + lettersIn(text).join('')).slice(0, room));
  }
  function onEnter(): void {
    if (!byLetter && draft.value !== '') send(draft.value);
  }
  function onErase(): void {
    if (!byLetter) edit(draft.value.slice(0, -1));
  }
  function onAccent(): void {
    edit(accented(draft.value));
  }
  const prompt = byLetter ? 'Digite uma letra' : 'Digite o seu chute';
  const [top, middle, bottom] = QWERTY.map((row) => Array.from(row, (letter) => drawKey(letter, props, onText)));
  return (
    <>
      <HiddenInput label={draft.value ? `${prompt}: ${draft.value}` : prompt} {...{ onText, onEnter, onErase }} />
      <div class="keyboard" translate={false} role="group" aria-label="Teclado" onMouseDown={keepFocus}>
        <div>{top}</div>
        <div>
          {middle}
          {!byLetter && (
            <button class="key" aria-label="Apagar" onClick={onErase}>
              <Icon name="erase" />
            </button>
          )}
        </div>
        <div>
          {!byLetter && needsAccents && (
            <button class="key" aria-label="Acentuar a última letra" onClick={onAccent}>
              ´~
            </button>
          )}
          {bottom}
          {!byLetter && (
            <button class="key enter" onClick={onEnter}>
              Chutar
            </button>
          )}
        </div>
      </div>
    </>
  );
}
