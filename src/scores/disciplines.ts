import { oneOf, type Option } from '../app/options.js';
import type { GameKind } from '../games/kind.js';
import type { Tally } from '../games/rules.js';

/** A game as the statistics know it: a variant, or its daily. */
export interface Discipline {
  readonly name: string;
  readonly label: string;
  readonly measure: keyof Tally;
  /** The best and the worst that a win can measure. */
  readonly wins: readonly [number, number];
  readonly isDaily: boolean;
}

export function disciplinesOf(kinds: readonly GameKind[]): Discipline[] {
  return kinds.flatMap(({ variants, view: { measure } }) =>
    variants.flatMap(({ name, label, wins, daily }) => [
      { name, label, measure, wins, isDaily: false },
      ...(daily ? [{ ...daily, measure, wins, isDaily: true }] : []),
    ]),
  );
}

export function disciplineOption(kinds: readonly GameKind[]): Option<Discipline | undefined> {
  return oneOf('jogo', 'Só este jogo', disciplinesOf(kinds), ({ label }) => label);
}
