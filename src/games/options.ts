import { OWN_WORDS } from '../dictionary/dictionary.js';
import { LEVEL_LABELS } from '../dictionary/entries-view.js';
import { either, present, rich, type Text } from '../screen/text.js';
import type { GameKind } from './kind.js';
import type { SharedOptions } from './rules.js';

export const categoryLabel = (category: string): Text =>
  category === OWN_WORDS ? either(category, 'nossas palavras') : category;

/** A game's own options and the shared ones, in a few words each. */
export function describeOptions({ view }: GameKind, options: SharedOptions): Text[] {
  const { category, level, seconds, accents } = options;
  return present<Text>(
    ...(view.describe?.(options) ?? []),
    category !== undefined && rich`categoria ${categoryLabel(category)}`,
    level && `nível ${LEVEL_LABELS[level]}`,
    seconds !== undefined && `${seconds} segundos`,
    accents && 'os acentos contam',
  );
}
