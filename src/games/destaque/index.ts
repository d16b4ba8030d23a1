import { integer } from '../../app/options.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../../dictionary/options.js';
import type { GameKind } from '../kind.js';
import type { SharedOptions } from '../rules.js';
import { destaqueRules, RACE_SECONDS, TRIES, type DestaqueBoard, type DestaqueRefusal } from './rules.js';
import { destaqueView } from './view.js';

type DestaqueOptions = Pick<SharedOptions, 'category' | 'level' | 'seconds'>;

export const destaque: GameKind<DestaqueOptions, DestaqueBoard, DestaqueRefusal> = {
  name: 'destaque',
  description: 'Adivinhe a palavra pela dica e por uma letra em destaque',
  rules: destaqueRules,
  view: destaqueView,
  variants: [{ name: 'destaque', label: 'Destaque', words: 1, wins: [1, TRIES] }],
  modes: { solo: {}, canal: { audience: 'channel' } },
  options: {
    category: DRAW_CATEGORY,
    level: DRAW_LEVEL,
    seconds: integer('tempo', `Limite em segundos (no modo canal, o padrão é ${RACE_SECONDS})`, 10, 600),
  },
  wordRule: 'precisa ter pelo menos duas letras diferentes',
  privateMisses: true,
  defaults: ({ audience }) => (audience.isCrowd ? { seconds: RACE_SECONDS } : {}),
};
