// The two keyboards, real and drawn, doing the same things to one draft.
import type { VNode } from 'preact';
import { fold } from '../../../../base/letters.js';
import type { Block, Mask } from '../../../../screen/blocks.js';
import type { Screen } from '../../wire.js';
import type { Guesses } from './guesses.js';
import { Keyboard, type KeyMarks } from './keyboard.js';
import { accented, completed, erased, fitted, isSlot, lettersIn } from './typing.js';
import { Typist } from './typist.js';

export type Playable = Extract<Block, { type: 'tiles' | 'gallows' | 'mask' }>;

export const isPlayable = (block: Block): block is Playable => ['tiles', 'gallows', 'mask'].includes(block.type);

const IN_THE_WORD = { correct: 'está na palavra' };

interface Props {
  readonly screen: Screen;
  readonly figure: Playable;
  readonly guesses: Guesses;
  /** Each letter is a guess by itself. */
  readonly byLetter: boolean;
}

function slotsOf(figure: Playable): Mask {
  return figure.type === 'tiles' ? Array.from({ length: figure.letters }, () => null) : figure.mask.filter(isSlot);
}

function marksOf({ buttons = [] }: Screen, figure: Playable, letter: string): KeyMarks {
  if (figure.type === 'tiles')
    return figure.boards.map(({ keyboard }) => (keyboard ? (keyboard[letter] ?? 'unused') : 'done'));
  const isShown = figure.mask.some((shown) => shown !== null && fold(shown) === letter);
  return [buttons.find(({ key, label }) => key && label === letter)?.key ?? (isShown ? 'correct' : 'unused')];
}

export function Controls({ screen, figure, guesses: { draft, edit, send }, byLetter }: Props): VNode {
  const slots = slotsOf(figure);
  function onText(text: string): void {
    if (byLetter) for (const letter of lettersIn(text)) send(letter);
    else edit(fitted(draft.value + text, slots));
  }
  const wordKeys = !byLetter && {
    onEnter(): void {
      if (draft.value !== '') send(completed(draft.value, slots));
    },
    onErase(): void {
      edit(erased(draft.value, slots));
    },
  };
  return (
    <>
      <Typist
        label={byLetter ? 'Digite uma letra' : 'Digite o seu chute'}
        value={draft.value}
        onText={onText}
        {...wordKeys}
      />
      <Keyboard
        marksOf={(letter) => marksOf(screen, figure, letter)}
        meanings={figure.type === 'tiles' ? undefined : IN_THE_WORD}
        onLetter={onText}
        onAccent={
          wordKeys && screen.board?.needsAccents
            ? () => {
                edit(accented(draft.value));
              }
            : undefined
        }
        {...wordKeys}
      />
    </>
  );
}
