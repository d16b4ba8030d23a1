import type { OptionSpec } from '../screen/app.js';
import type { Discipline } from '../scores/stats-view.js';
import { destaque } from './destaque/index.js';
import { forca } from './forca/index.js';
import type { GameKind } from '../../commands/game/kind.js';
import { palavra } from './palavra/index.js';

export const games: readonly GameKind[] = [palavra, forca, destaque];

export function gameNamed(name: string | undefined): GameKind {
  const kind = games.find((game) => game.name === name);
  if (!kind) throw new Error('No such game');
  return kind;
}

export const disciplines: readonly Discipline[] = games.flatMap(({ view, winRanges }) =>
  Object.entries(winRanges).map(([name, range]) => ({
    name,
    label: view.modes.find(([mode]) => mode === name)?.[1] ?? view.name,
    measure: view.measure,
    range,
  })),
);

export const DISCIPLINE_OPTION: OptionSpec = {
  name: 'jogo',
  description: 'Só este jogo',
  type: 'text',
  choices: Object.fromEntries(disciplines.map(({ name, label }) => [name, label])),
};
