import type { VNode } from 'preact';
import type { Mask } from '../../../../screen/blocks.js';
import type { Text } from '../../../../screen/text.js';
import { isSlot } from './typing.js';
import { sentence, type Typed } from './tiles.js';

interface Cell {
  readonly shown: string | null;
  /** Among the letters. Undefined for a sign or a digit. */
  readonly place?: number;
  readonly solution?: string;
}

/** A line may break after a space or a hyphen. */
function wordsOf(mask: Mask, solution = ''): Cell[][] {
  const words: Cell[][] = [[]];
  let letters = 0;
  for (const [index, shown] of mask.entries()) {
    if (shown !== ' ')
      words.at(-1)?.push({ shown, place: isSlot(shown) ? letters++ : undefined, solution: solution[index] });
    if (shown === ' ' || shown === '-') words.push([]);
  }
  return words;
}

interface Props {
  readonly mask: Mask;
  readonly spoken: readonly Text[];
  readonly typed?: Typed;
  /** Fills in what was not found. */
  readonly solution?: string;
}

export function Slots({ mask, spoken, typed, solution }: Props): VNode {
  const words = wordsOf(mask, solution);
  const { sent = [], draft, refusals = 0 } = typed ?? {};
  const written = sent[0] ?? draft;
  const next = words.flat().find(({ shown, place = -1 }) => shown === null && place >= (written?.length ?? Infinity));
  function drawCell(cell: Cell): VNode {
    const { shown, place } = cell;
    if (place === undefined) return <span class="sign">{shown}</span>;
    if (shown === null && cell.solution) return <span class="tile absent">{cell.solution}</span>;
    const waiting = written?.[place] ? 'typed' : cell === next ? 'next' : '';
    return <span class={`tile ${shown === null ? waiting : 'correct'}`}>{shown ?? written?.[place]}</span>;
  }
  return (
    <div
      key={refusals}
      class={`slots draft ${refusals > 0 ? 'shakes' : ''}`}
      role="img"
      aria-label={sentence(spoken)}
      style={{ '--letters': Math.max(...words.map(({ length }) => length)), '--length': mask.length }}
    >
      {words.map((cells) => (
        <div class="word">{cells.map(drawCell)}</div>
      ))}
    </div>
  );
}
