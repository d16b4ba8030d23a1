import type { VNode } from 'preact';
import { inWords, type Block } from '../../../../screen/blocks.js';
import { GallowsScene } from '../game/gallows.js';
import { Slots } from '../game/slots.js';
import { Boards } from '../game/tiles.js';
import { visual } from '../state/visitor.js';
import { Bars, Highlights, Legend, Places, Squares } from './figures.js';
import { Line } from './text.js';

function drawBlock(block: Block): VNode {
  switch (block.type) {
    case 'heading':
      return (
        <h2>
          <Line text={block.text} />
        </h2>
      );
    case 'aside':
    case 'warning':
    case 'verbatim':
      return (
        <p class={block.type}>
          <Line text={block.text} />
        </p>
      );
    case 'paragraph':
      if (block.highlights && visual.value !== 'texto') return <Highlights highlights={block.highlights} />;
      return (
        <div class={block.news ? 'lines news' : 'lines'}>
          {block.lines.map((line) => (
            <p>
              <Line text={line} />
            </p>
          ))}
        </div>
      );
    case 'list':
      return (
        <ul class="bullets">
          {block.lines.map((line) => (
            <li>
              <Line text={line} />
            </li>
          ))}
        </ul>
      );
    case 'tiles':
      return <Boards tiles={block} />;
    case 'gallows':
      return <GallowsScene gallows={block} />;
    case 'mask':
      return <Slots mask={block.mask} spoken={block.spoken} />;
    case 'squares':
      return <Squares boards={block.boards} />;
    case 'legend':
      return <Legend />;
    case 'bars':
      return <Bars bars={block.bars} />;
    case 'places':
      return <Places places={block.places} />;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode {
  return <>{(visual.value === 'texto' ? inWords(blocks) : blocks).map(drawBlock)}</>;
}
