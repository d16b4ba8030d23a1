import { choice, type Option, text, withDetails } from '../handler/options.js';
import { LIST, present, rich, type Text } from '../screen/text.js';
import { type Level, LEVEL_LABELS, OWN_WORDS } from '../words/entry.js';
import { type GameKind, type GameVariant, type Variant, variantsOf } from './kind.js';
import type { SharedOptions } from './rules.js';

export function categoryOption(description: string): Option<string | undefined> {
  return text('categoria', description, { suggests: 'categories' });
}

export function levelOption(description: string): Option<Level | undefined> {
  return { ...choice('nivel', description, LEVEL_LABELS), label: 'nível' };
}

const drawCategory = (picksCategory: 'any' | 'own'): Option<string | undefined> =>
  withDetails(
    { onPage: { picksCategory, help: 'De onde sortear as palavras' } },
    categoryOption('Sortear desta categoria; “servidor” são as palavras daqui'),
  );

export const DRAW_CATEGORY = drawCategory('any');
export const LESSON_CATEGORY = drawCategory('own');
export const DRAW_LEVEL = withDetails(
  { onPage: { help: 'A dificuldade das palavras' } },
  levelOption('Sortear deste nível'),
);

type NamedGame = GameVariant & Pick<Variant, 'name' | 'label'>;

/** The games that a challenge can be made of. */
export const challengeGames = (kinds: readonly GameKind[]): NamedGame[] =>
  variantsOf(kinds).flatMap((game) =>
    (game.variant.roundSeconds ?? game.kind.rules.wholeList) ? { ...game.variant, ...game } : [],
  );

/** The games that a match can be made of. */
export const roundGames = (kinds: readonly GameKind[]): NamedGame[] =>
  challengeGames(kinds).filter(({ variant }) => variant.roundSeconds);

export const categoryLabel = (category: string): string => (category === OWN_WORDS ? 'nossas palavras' : category);

/** A game's own options and the shared ones, in a few words each. */
export function describeOptions({ view }: GameKind, options: SharedOptions): Text[] {
  const { category, level, seconds, accents } = options;
  return present<Text>(
    ...(view.describe?.(options) ?? []),
    category !== undefined && rich`${LIST} ${categoryLabel(category)}`,
    level && `nível ${LEVEL_LABELS[level]}`,
    seconds !== undefined && `${seconds} segundos`,
    accents && 'os acentos contam',
  );
}
