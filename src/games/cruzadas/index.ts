import { code, rich } from '../../screen/text.js';
import type { GameKind } from '../kind.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../options.js';
import type { SharedOptions } from '../rules.js';
import { SMALL_GRID } from './layout.js';
import { type CrosswordBoard, type CrosswordRefusal, crosswordRules } from './rules.js';
import { crosswordView } from './view.js';

export const cruzadas: GameKind<Pick<SharedOptions, 'category' | 'level'>, CrosswordBoard, CrosswordRefusal> = {
  name: 'cruzadas',
  description: 'Complete as palavras cruzadas, por conta própria ou com o canal',
  rules: crosswordRules,
  view: crosswordView,
  variants: [
    {
      name: 'cruzadas',
      label: 'Cruzadas',
      pitch: 'Uma grade pequena, com dicas.',
      mosaic: 'cccc' + 'c.a.' + 'ppap' + 'c.a.',
      words: SMALL_GRID.fewestWords,
      wins: [0, Infinity],
      daily: { name: 'cruzadas-diaria', label: 'Cruzadas do dia' },
    },
  ],
  modes: { livre: {}, canal: { audience: 'channel' } },
  options: { category: DRAW_CATEGORY, level: DRAW_LEVEL },
  wordRule: 'precisa ter uma dica e se cruzar com outra',
  objection: (_conditions, { accents }: SharedOptions) =>
    accents ? rich`Nas cruzadas, as letras não têm acento. Peça de novo sem ${code('acentos')}.` : undefined,
};
