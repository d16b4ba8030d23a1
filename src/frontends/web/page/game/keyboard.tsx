import type { VNode } from 'preact';
import type { Mark } from '../../../../screen/blocks.js';
import { MEANINGS, QWERTY } from '../../../../screen/characters.js';
import { Icon } from '../parts/art.js';

/** A letter's mark on each board. A board that is solved has no more use for one. */
export type KeyMarks = readonly (Mark | 'unused' | 'done')[];

export interface Keys {
  readonly marksOf: (letter: string) => KeyMarks;
  readonly meanings?: Partial<Record<Mark, string>>;
  readonly onLetter: (letter: string) => void;
  /** Absent where each letter is a guess by itself. */
  readonly onEnter?: () => void;
  readonly onErase?: () => void;
  readonly onAccent?: () => void;
}

function describe(letter: string, marks: KeyMarks, meanings: Keys['meanings']): string {
  const known = marks.flatMap((mark, board) => {
    if (mark === 'unused' || mark === 'done') return [];
    return `${marks.length > 1 ? `palavra ${board + 1}: ` : ''}${meanings?.[mark] ?? MEANINGS[mark]}`;
  });
  return [letter, ...known].join(', ');
}

function Key({ letter, keys }: { letter: string; keys: Keys }): VNode {
  const marks = keys.marksOf(letter);
  const isOut = marks.every((mark) => mark === 'absent' || mark === 'done');
  return (
    <button
      class={`key ${isOut ? 'absent' : marks.length > 1 ? '' : marks.join()}`}
      aria-label={describe(letter, marks, keys.meanings)}
      onClick={() => {
        keys.onLetter(letter);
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
function keepFocus(event: Event): void {
  event.preventDefault();
}

export function Keyboard(keys: Keys): VNode {
  const { onEnter, onErase, onAccent } = keys;
  const [top, middle, bottom] = QWERTY.map((row) => Array.from(row, (letter) => <Key letter={letter} keys={keys} />));
  return (
    <div class="keyboard" translate={false} role="group" aria-label="Teclado" onMouseDown={keepFocus}>
      <div>{top}</div>
      <div>
        {middle}
        {onErase && (
          <button class="key" aria-label="Apagar" onClick={onErase}>
            <Icon name="erase" />
          </button>
        )}
      </div>
      <div>
        {onAccent && (
          <button class="key" aria-label="Acentuar a última letra" onClick={onAccent}>
            ´~
          </button>
        )}
        {bottom}
        {onEnter && (
          <button class="key enter" onClick={onEnter}>
            Chutar
          </button>
        )}
      </div>
    </div>
  );
}
