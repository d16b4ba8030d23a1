import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Mark, TileBoard, Tiles } from '../../../../screen/blocks.js';
import { plain, type Text } from '../../../../screen/text.js';

export const sentence = (spoken: readonly Text[]): string => spoken.map((line) => plain(line)).join(' ');

/** What has been typed and not yet answered. */
export interface Typed {
  readonly sent: readonly string[];
  readonly draft: string;
  /** How many times it has been refused, so that it can shake again. */
  readonly refusals: number;
}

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

function Board({
  board,
  letters,
  height,
  typed,
}: {
  board: TileBoard;
  letters: number;
  height: number;
  typed?: Typed;
}): VNode {
  const { rows, solved } = board;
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

interface BoardsProps {
  readonly tiles: Tiles & { readonly spoken: readonly Text[] };
  readonly typed?: Typed;
  readonly keepsHeight?: boolean;
}

export function Boards({ tiles, typed, keepsHeight }: BoardsProps): VNode {
  const { boards, letters, triesLeft, spoken } = tiles;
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
        <Board board={board} letters={letters} height={height} typed={typed} />
      ))}
    </div>
  );
}
