// What a screen reader is told when the page changes under it.
import { signal } from '@preact/signals';
import type { Block } from '../../../../screen/blocks.js';
import { plain, type Text } from '../../../../screen/text.js';
import type { Screen } from '../../wire.js';
import { timeUntil } from './clock.js';

/** Counted, so that the same words said twice are still a change. */
export const announcement = signal({ count: 0, text: '' });

function newsOfBoard(block: Block): readonly Text[] {
  if (block.type === 'tiles') return block.latest ?? [];
  if (block.type === 'gallows' || block.type === 'mask') return block.spoken.slice(0, 1);
  return block.type === 'paragraph' && block.news ? block.lines : [];
}

function allOf(block: Block): readonly Text[] {
  if ('spoken' in block) return block.spoken;
  return 'lines' in block ? block.lines : [block.text];
}

export function announce({ blocks, board }: Screen, before: Screen | undefined): void {
  const isMove = board !== undefined && board.id === before?.board?.id;
  const warnings = blocks.filter(({ type }) => type === 'warning');
  const lines = warnings.length > 0 ? warnings.flatMap(allOf) : blocks.flatMap(isMove ? newsOfBoard : allOf);
  const text = lines.map((line) => plain(line, timeUntil)).join(' ');
  announcement.value = { count: announcement.value.count + 1, text };
}
