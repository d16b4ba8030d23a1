import { LEVEL_LABELS } from '../dictionary/entries-view.js';
import { present } from '../screen/text.js';
import type { GameKind } from './kind.js';
import type { SharedOptions } from './rules.js';

/** A game's own options and the shared ones, in a few words each. */
export function describeOptions({ view }: GameKind, options: SharedOptions): string[] {
  const { category, level, seconds, accents } = options;
  return present(
    ...(view.describe?.(options) ?? []),
    category !== undefined && `categoria ${category}`,
    level && `nível ${LEVEL_LABELS[level]}`,
    seconds !== undefined && `${seconds} segundos`,
    accents && 'os acentos contam',
  );
}
