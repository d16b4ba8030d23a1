import type { VNode } from 'preact';
import { fold } from '../../../../base/letters.js';
import type { Mask } from '../../../../screen/blocks.js';
import type { Text } from '../../../../screen/text.js';
import { sentence, type Typed } from './tiles.js';
import { isSlot } from './typing.js';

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
  const { sent = [], draft, refusals = 0 } = typed ?? {};
  const written = sent[0] ?? draft;
  const extra = Array<null>(Math.max(0, (written?.length ?? 0) - mask.filter(isSlot).length)).fill(null);
  const words = wordsOf([...mask, ...extra], solution);

  function drawCell({ shown, place, solution }: Cell): VNode {
    if (place === undefined) return <span class="sign">{shown}</span>;
    if (shown === null && solution) return <span class="tile absent">{solution}</span>;
    // What is typed shows as it will be played, even over a letter that is known.
    const letter = written?.[place];
    const isKnown = shown !== null && (letter === undefined || fold(letter) === fold(shown));
    const state = `${isKnown ? 'correct' : letter ? 'typed' : ''} ${place === written?.length ? 'next' : ''}`;
    return <span class={`tile ${state}`}>{isKnown ? shown : letter}</span>;
  }
  return (
    <div
      key={refusals}
      class={`slots draft ${refusals > 0 ? 'shakes' : ''}`}
      translate={false}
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
