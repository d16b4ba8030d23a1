import { forcaRules, LIVES, type ForcaBoard, type ForcaRefusal } from './rules.js';
import { forcaView } from './view.js';
import { CLASSIC_WORDS } from './classic.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../../../commands/core/options.js';
import type { GameKind } from '../../../commands/game/kind.js';

export const forca: GameKind<ForcaBoard, ForcaRefusal> = {
  name: 'forca',
  description: 'Ache a palavra letra por letra, por conta própria ou com o canal',
  rules: forcaRules,
  view: forcaView,
  options: [
    DRAW_CATEGORY,
    DRAW_LEVEL,
    {
      name: 'numero',
      description: 'Uma palavra da lista clássica (não vale pontos)',
      type: 'integer',
      range: [0, CLASSIC_WORDS.length - 1],
    },
  ],
  winRanges: { forca: [0, LIVES - 1] },
  objection: (_mode, { classic, category, level }) =>
    classic !== undefined && (category ?? level) !== undefined
      ? '`numero` já escolhe a palavra, então não combina com `categoria` nem com `nivel`. Use um ou outro.'
      : undefined,
};
