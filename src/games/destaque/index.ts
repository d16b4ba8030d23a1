import {
  destaqueRules,
  RACE_SECONDS,
  TRIES,
  type DestaqueBoard,
  type DestaqueRefusal,
} from './rules.js';
import { destaqueView } from './view.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../../../commands/core/options.js';
import type { GameKind } from '../../../commands/game/kind.js';

export const destaque: GameKind<DestaqueBoard, DestaqueRefusal> = {
  name: 'destaque',
  description: 'Adivinhe a palavra pela dica e por uma letra em destaque',
  rules: destaqueRules,
  view: destaqueView,
  options: [
    DRAW_CATEGORY,
    DRAW_LEVEL,
    {
      name: 'tempo',
      description: `Limite em segundos (no modo canal, o padrão é ${RACE_SECONDS})`,
      type: 'integer',
      range: [10, 600],
    },
  ],
  winRanges: { destaque: [1, TRIES] },
  wordRule: 'precisa ter pelo menos duas letras diferentes',
  defaults: (mode) => (mode === 'canal' ? { seconds: RACE_SECONDS } : {}),
  privateMisses: true,
};
