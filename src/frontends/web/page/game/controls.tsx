// The two keyboards, real and drawn, doing the same things to one draft.
import type { VNode } from 'preact';
import { fold } from '../../../../base/letters.js';
import type { Block } from '../../../../screen/blocks.js';
import type { Screen } from '../../wire.js';
import type { Guesses } from './guesses.js';
import { Keyboard, type KeyMarks } from './keyboard.js';
import { accented, lettersIn } from './typing.js';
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

/** A row of tiles takes no more letters than it has. A word's slots show any extra ones, so that the guess is refused. */
const roomIn = (figure: Playable): number => (figure.type === 'tiles' ? figure.letters : figure.mask.length + 1);

function marksOf({ buttons = [] }: Screen, figure: Playable, letter: string): KeyMarks {
  if (figure.type === 'tiles')
    return figure.boards.map(({ keyboard }) => (keyboard ? (keyboard[letter] ?? 'unused') : 'done'));
  const isShown = figure.mask.some((shown) => shown !== null && fold(shown) === letter);
  return [buttons.find(({ key, label }) => key && label === letter)?.key ?? (isShown ? 'correct' : 'unused')];
}

export function Controls({ screen, figure, guesses: { draft, edit, send }, byLetter }: Props): VNode {
  function onText(text: string): void {
    if (byLetter) for (const letter of lettersIn(text)) send(letter);
    else edit((draft.value + lettersIn(text).join('')).slice(0, roomIn(figure)));
  }
  const wordKeys = !byLetter && {
    onEnter(): void {
      if (draft.value !== '') send(draft.value);
    },
    onErase(): void {
      edit(draft.value.slice(0, -1));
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
