// A crossword's screen: typed square by square, and sent a word at a time.
import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Block, Clue, Crossword } from '../../../../screen/blocks.js';
import type { Screen } from '../../wire.js';
import { Outcome } from '../game/game.js';
import type { Guesses } from '../game/guesses.js';
import { keepFocus } from '../game/keyboard.js';
import { Blocks } from '../parts/blocks.js';
import { Buttons, TextButton } from '../parts/buttons.js';
import { recall, remember } from '../state/navigation.js';
import { Controls, type InPlay } from './controls.js';
import { afterTap, type Cursor, toNextWord } from './cursor.js';
import { Grid } from './grid.js';

interface Props {
  readonly screen: Screen;
  readonly crossword: Extract<Block, Crossword>;
  readonly guesses: Guesses;
  /** Shown with the result, once the game is over. */
  readonly children?: ComponentChildren;
}

/** Survives a reload, and moves on from a word that has been filled in. */
function useCursor({ screen, crossword }: Props): Signal<Cursor> {
  const key = `cruzadas ${screen.board?.id ?? ''}`;
  const start = toNextWord(crossword, { clue: -1, position: 0, pencilled: {} });
  const cursor = useSignal((recall(key) as Cursor | undefined) ?? start);
  useSignalEffect(() => {
    remember(key, cursor.value);
  });
  useLayoutEffect(() => {
    if (crossword.clues[cursor.value.clue]?.isFilled) cursor.value = toNextWord(crossword, cursor.value);
  }, [crossword]);
  return cursor;
}

/** Beside the grid, where the screen is wide enough. */
function ClueLists({ crossword: { clues }, cursor }: InPlay): VNode {
  const drawClue = (clue: Clue, index: number): VNode => (
    <li>
      <button
        disabled={clue.isFilled}
        aria-current={index === cursor.value.clue}
        onClick={() => (cursor.value = { ...cursor.value, clue: index, position: 0 })}
      >
        <b>{clue.number}</b> {clue.text}
      </button>
    </li>
  );
  return (
    <div class="clue-lists" onMouseDown={keepFocus}>
      {[true, false].map((isAcross) => (
        <section>
          <h2>{isAcross ? 'Horizontais' : 'Verticais'}</h2>
          <ul>{clues.flatMap((clue, index) => (clue.isAcross === isAcross ? drawClue(clue, index) : []))}</ul>
        </section>
      ))}
    </div>
  );
}

/** For the square under the cursor or, if that one is known, the word's first that is not. */
function RevealButton({ crossword: { clues, grid, revealLabel }, cursor, guesses }: InPlay): VNode | null {
  const { reveal, squares = [] } = clues[cursor.value.clue] ?? {};
  if (reveal === undefined) return null;
  const [row = -1, column = -1] = squares[cursor.value.position] ?? [];
  const isOpen = grid[row]?.[column]?.letter === undefined && row >= 0;
  function onClick({ detail }: MouseEvent): void {
    // The second half of a double click would pay for another letter.
    if (detail < 2) guesses.send(`${reveal ?? ''}${isOpen ? cursor.value.position + 1 : ''}`);
  }
  return <TextButton label={revealLabel} onClick={onClick} />;
}

export function CrosswordGame(props: Props): VNode {
  const { screen, crossword, guesses, children } = props;
  const { blocks, buttons = [], takesGuesses = false, tone = '' } = screen;
  const cursor = useCursor(props);
  const at = blocks.indexOf(crossword);
  const after = blocks.slice(at + 1);
  const inPlay = { crossword, cursor, guesses };
  return (
    <div class={`game with-crossword ${takesGuesses ? 'playing' : `over ${tone}`}`}>
      <div class="above">
        <Blocks blocks={blocks.slice(1, at)} />
      </div>
      <div class="figure">
        <div>
          <Grid
            {...crossword}
            cursor={takesGuesses ? cursor.value : undefined}
            onTap={(square) => (cursor.value = afterTap(crossword, cursor.value, square))}
          />
        </div>
      </div>
      {takesGuesses ? (
        <>
          <ClueLists {...inPlay} />
          <div class="below">
            <Blocks blocks={after.filter(({ type }) => type !== 'warning' || !guesses.isEdited.value)} />
            <Buttons buttons={buttons.filter(({ use }) => use !== 'aid')}>
              <RevealButton {...inPlay} />
            </Buttons>
          </div>
          <Controls {...inPlay} />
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
