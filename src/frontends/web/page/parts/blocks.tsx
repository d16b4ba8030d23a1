// Draws text and blocks. The figures that a guess is typed onto are in ../game/figures.tsx.
import { useComputed } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { type Block, type Figure, type Highlight, inWords, type Mark, type Place } from '../../../../screen/blocks.js';
import { BEST_MARK_FIRST, MEANINGS } from '../../../../screen/characters.js';
import { plain, type Span, spansOf, type Text } from '../../../../screen/text.js';
import { capitalised, count, percent } from '../../../../screen/wording.js';
import { Grid } from '../crossword/grid.js';
import { Boards, GallowsFigure, Slots } from '../game/figures.js';
import { visual } from '../state/api.js';
import { timeUntil } from '../state/clock.js';
import { view } from '../state/navigation.js';
import { Flashcards } from './flashcards.js';
import { TableBlock } from './table.js';

function Moment({ epochMs }: { epochMs: number }): VNode {
  const text = useComputed(() => timeUntil(epochMs));
  return <time dateTime={new Date(epochMs).toISOString()}>{text}</time>;
}

/** Nobody types an option's name on the page, so it is called by its field's label. */
function labelOf(option: string): string {
  return (
    view.value.form?.fields.find(({ name }) => name === option)?.label ??
    capitalised(option === 'categoria' ? 'lista' : option)
  );
}

function drawSpan(span: Span): ComponentChild {
  if (typeof span === 'string') return span;
  switch (span.type) {
    case 'code':
      return <strong>{labelOf(span.text)}</strong>;
    case 'spoiler':
    case 'strong':
    case 'command':
    case 'link':
      // Words of the game are in capitals, and a browser's translator must leave them alone.
      return <strong translate={!/^[^\p{Ll}]+$/u.test(plain(span.text))}>{drawText(span.text)}</strong>;
    case 'term':
      return span.text;
    case 'moment':
      return <Moment key={span.epochMs} epochMs={span.epochMs} />;
    // Their names are known only to Discord.
    case 'role':
      return 'um cargo do Discord';
    case 'channel':
      return 'um canal do Discord';
  }
}

export const drawText = (text: Text): ComponentChild[] => spansOf(text).map(drawSpan);

/** Tells the styles its length, since on a projector a short text is drawn larger than a long one. */
export function Clue({ kind, text }: { kind: 'clue' | 'question' | 'meaning'; text: string }): VNode {
  return (
    <p class={kind} style={{ '--length': text.length }}>
      {text}
    </p>
  );
}

export const longestOf = (texts: readonly string[]): number => Math.max(1, ...texts.map(({ length }) => length));

export function Legend(): VNode {
  return (
    <ul class="legend">
      {BEST_MARK_FIRST.map((mark) => (
        <li>
          <i class={`pip ${mark}`} /> {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}

function Squares({ boards }: { boards: readonly (readonly (readonly Mark[])[])[] }): VNode {
  return (
    <div class="squares">
      {boards.map((rows) => (
        <div>
          {rows.map((marks) => (
            <div>
              {marks.map((mark) => (
                <i class={`pip ${mark}`} />
              ))}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function Bars({ bars }: Pick<Extract<Figure, { type: 'bars' }>, 'bars'>): VNode {
  const most = Math.max(...bars.map(({ share }) => share));
  return (
    <table class="bars">
      <tbody>
        {bars.map(({ label, share }) => (
          <tr>
            <th scope="row">{label}</th>
            <td>
              <i style={{ '--share': share / (most || 1) }} /> {percent(share)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Highlights({ highlights }: { highlights: readonly Highlight[] }): VNode {
  return (
    <ul class="highlights">
      {highlights.map(({ value, label }) => (
        <li>
          <b>{value}</b> {label}
        </li>
      ))}
    </ul>
  );
}

export function Places({ places }: { places: readonly Place[] }): VNode {
  return (
    <ol class="places">
      {places.map(({ place, name, points, remark }) => (
        <li>
          <b class={`medal place-${place}`}>{place}º</b>
          <span class="who">
            {name} {remark !== undefined && <small>{remark}</small>}
          </span>
          <span class="points">{count(points, 'ponto')}</span>
        </li>
      ))}
    </ol>
  );
}

function drawBlock(block: Block): VNode {
  switch (block.type) {
    case 'heading':
      return <h2>{drawText(block.text)}</h2>;
    case 'aside':
    case 'warning':
      return <p class={block.type}>{drawText(block.text)}</p>;
    case 'paragraph':
      if (block.highlights && visual.value !== 'texto') return <Highlights highlights={block.highlights} />;
      return (
        <div class={block.news ? 'lines news' : 'lines'}>
          {block.lines.map((line) => (
            <p>{drawText(line)}</p>
          ))}
        </div>
      );
    case 'list':
      return (
        <ul class="bullets">
          {block.lines.map((line) => (
            <li>{drawText(line)}</li>
          ))}
        </ul>
      );
    case 'table':
      return <TableBlock {...block} />;
    case 'tiles':
      return <Boards {...block} />;
    case 'gallows':
      return <GallowsFigure {...block} />;
    case 'mask':
      return <Slots {...block} />;
    case 'crossword':
      return <Grid {...block} />;
    case 'question':
      return <Clue kind="question" text={block.text} />;
    case 'squares':
      return <Squares boards={block.boards} />;
    case 'legend':
      return <Legend />;
    case 'flashcards':
      return <Flashcards cards={block.cards} />;
    case 'bars':
      return <Bars bars={block.bars} />;
    case 'places':
      return <Places places={block.places} />;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode {
  return <>{(visual.value === 'texto' ? inWords(blocks) : blocks).map(drawBlock)}</>;
}
