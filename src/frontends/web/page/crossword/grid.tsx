// A crossword's squares.
import type { VNode } from 'preact';
import type { Clue, Crossword } from '../../../../screen/blocks.js';
import { plain, type Text } from '../../../../screen/text.js';
import { answerTo, type Cursor, keyOf, squareUnder } from './cursor.js';

interface Props extends Crossword {
  readonly spoken: readonly Text[];
  /** Absent if nothing can be typed. */
  readonly cursor?: Cursor;
  readonly onTap?: (square: Clue['squares'][number]) => void;
}

/** Keeps the cursor in sight in a grid that is larger than the screen. */
function reveal(square: HTMLElement | null): void {
  square?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function Grid({ spoken, cursor, onTap, ...crossword }: Props): VNode {
  const { grid, clues, wrong } = crossword;
  const picked = (cursor && clues[cursor.clue]?.squares.map(keyOf)) ?? [];
  const under = cursor && squareUnder(crossword, cursor);
  const refused = clues.flatMap((clue) => {
    const answer = cursor && answerTo(crossword, cursor, clue);
    return answer !== undefined && wrong.includes(answer) ? clue.squares.map(keyOf) : [];
  });
  return (
    <div
      class="crossword"
      translate={false}
      role="img"
      aria-label={spoken.map((line) => plain(line)).join(' ') || 'Grade de palavras cruzadas'}
      style={{ '--columns': grid[0]?.length ?? 1, '--rows': grid.length }}
    >
      {grid.flatMap((squares, row) =>
        squares.map((square, column) => {
          if (!square) return <span />;
          const key = keyOf([row, column]);
          const isNext = under !== undefined && keyOf(under) === key;
          const states = { picked: picked.includes(key), next: isNext, refused: refused.includes(key) };
          const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []));
          return (
            <span
              ref={isNext ? reveal : null}
              class={`tile ${square.mark ?? 'open'} ${classes.join(' ')}`}
              data-number={square.number}
              onClick={() => onTap?.([row, column])}
            >
              {square.letter ?? cursor?.pencilled[key]}
            </span>
          );
        }),
      )}
    </div>
  );
}
