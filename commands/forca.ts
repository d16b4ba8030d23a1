import { forcaRules, LIVES, type ForcaBoard, type ForcaRefusal } from '../src/engine/forca.js';
import { forcaView } from '../src/views/forca.js';
import { CLASSIC_WORDS } from '../src/words/classic.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from './core/options.js';
import type { GameKind } from './game/kind.js';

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
