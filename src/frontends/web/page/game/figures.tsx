// The figures that a guess is typed onto: boards of tiles, a word's slots, and the gallows.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { fold, isLetters } from '../../../../base/letters.js';
import type { Block, Gallows, Mark, Mask, TileBoard, Tiles } from '../../../../screen/blocks.js';
import { plain, type Text } from '../../../../screen/text.js';

export type Playable = Extract<Block, { type: 'tiles' | 'gallows' | 'mask' }>;

export const isPlayable = (block: Block): block is Playable => ['tiles', 'gallows', 'mask'].includes(block.type);

/** What has been typed and not yet answered. */
interface Typed {
  readonly sent: readonly string[];
  readonly draft: string;
  /** Counted, so that each refusal shakes the row again. */
  readonly refusals: number;
}

interface FigureProps {
  /** The figure in words, for a screen reader. */
  readonly spoken: readonly Text[];
  readonly typed?: Typed;
  /** Fills in the letters that were not found. */
  readonly solution?: string;
}

const sentence = (spoken: readonly Text[]): string => spoken.map((line) => plain(line)).join(' ');

interface RowProps {
  readonly letters: number;
  readonly word?: string;
  readonly marks?: readonly Mark[];
  readonly state?: string;
}

function Row({ letters, word = '', marks = [], state = '' }: RowProps): VNode {
  return (
    <div class={`row ${state}`}>
      {Array.from({ length: letters }, (_, place) => {
        const waiting = place < word.length ? 'typed' : place === word.length ? 'next' : '';
        return (
          <span class={`tile ${marks[place] ?? waiting}`} style={{ '--place': place }}>
            {word[place]}
          </span>
        );
      })}
    </div>
  );
}

function Board(props: TileBoard & { letters: number; height: number; typed?: Typed }): VNode {
  const { rows, solved, letters, height, typed } = props;
  // Only rows played after the board first appears flip.
  const known = useRef(rows.length).current;
  const coming = typed && !solved ? [...typed.sent, typed.draft] : [];
  return (
    <div class={solved ? 'board solved' : 'board'}>
      {rows.map(({ guess, marks }, turn) => (
        <Row key={`played ${turn}`} letters={letters} word={guess} marks={marks} state={turn < known ? '' : 'flips'} />
      ))}
      {Array.from({ length: height - rows.length }, (_, turn) => {
        const isDraft = turn === coming.length - 1;
        const refusals = isDraft ? (typed?.refusals ?? 0) : 0;
        const state = isDraft ? `draft ${refusals > 0 ? 'shakes' : ''}` : '';
        return <Row key={`${rows.length + turn} ${refusals}`} letters={letters} word={coming[turn]} state={state} />;
      })}
    </div>
  );
}

export function Boards(props: Tiles & FigureProps & { keepsHeight?: boolean }): VNode {
  const { boards, letters, triesLeft, spoken, typed, keepsHeight } = props;
  const needed = Math.max(...boards.map(({ rows }) => rows.length)) + triesLeft;
  // A game that ends has no tries left, and its board must not jump while the last row flips.
  const before = useRef(needed).current;
  const height = keepsHeight ? before : needed;
  return (
    <div
      class={`boards of-${boards.length}`}
      translate={false}
      role="img"
      aria-label={sentence(spoken) || 'Tabuleiro vazio'}
      style={{ '--letters': letters, '--rows': height || 1 }}
    >
      {boards.map((board) => (
        <Board {...board} letters={letters} height={height} typed={typed} />
      ))}
    </div>
  );
}

interface Cell {
  readonly shown: string | null;
  /** Its index among the letters. Undefined for a sign or a digit. */
  readonly place?: number;
  readonly solution?: string;
}

/** Signs and digits are never typed. */
const isSlot = (shown: string | null): boolean => shown === null || isLetters(fold(shown));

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

export function Slots({ mask, spoken, typed, solution }: FigureProps & { mask: Mask }): VNode {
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

/** Drawn in the same order as in the other front ends. */
const LIMBS = ['M78 26a10 10 0 1 0 .01 0', 'M78 46v26', 'M78 53 63 64', 'M78 53l15 11', 'M78 72 66 91', 'M78 72l12 19'];

export function GallowsFigure({ mask, wrong, lives, spoken, typed, solution }: Gallows & FigureProps): VNode {
  return (
    <div class="gallows">
      <div class="drawing">
        <svg viewBox="0 0 110 110" aria-hidden="true">
          <path class="beam" d="M8 105h56M26 105V6h52v18M26 26 46 6" />
          {LIMBS.map((part, index) => (
            <path class={index < wrong.length ? 'limb drawn' : 'limb'} d={part} />
          ))}
        </svg>
        <div class="misses">
          {lives && (
            <p>
              <span aria-hidden="true">
                {Array.from({ length: lives.of }, (_, life) => (
                  <i class={life < lives.left ? 'pip warm' : 'pip'} />
                ))}
              </span>
              Vidas: {lives.left} de {lives.of}
            </p>
          )}
          {wrong.length > 0 && (
            <p>
              Erros: <b translate={false}>{wrong.join(' ')}</b>
            </p>
          )}
        </div>
      </div>
      <Slots mask={mask} spoken={spoken} typed={typed} solution={solution} />
    </div>
  );
}
