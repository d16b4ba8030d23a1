import { integer, withDetails } from '../../handler/options.js';
import type { GameKind } from '../kind.js';
import { DRAW_CATEGORY, levelOption } from '../options.js';
import type { SharedOptions } from '../rules.js';
import { type DestaqueBoard, type DestaqueRefusal, destaqueRules, RACE_SECONDS, TRIES } from './rules.js';
import { destaqueView } from './view.js';

type DestaqueOptions = Pick<SharedOptions, 'category' | 'level' | 'seconds'>;

export const destaque: GameKind<DestaqueOptions, DestaqueBoard, DestaqueRefusal> = {
  name: 'destaque',
  description: 'Adivinhe a palavra pela dica e por uma letra em destaque',
  rules: destaqueRules,
  view: destaqueView,
  variants: [
    {
      name: 'destaque',
      label: 'Destaque',
      pitch: 'Uma dica e uma letra à mostra.',
      mosaic: 'aaaa' + 'appa' + 'appa' + 'aaaa',
      words: 1,
      wins: [1, TRIES],
      roundSeconds: 45,
    },
  ],
  modes: { solo: {}, canal: { audience: 'channel' } },
  options: {
    category: DRAW_CATEGORY,
    level: levelOption('Sortear deste nível; no difícil, a dica demora a aparecer'),
    seconds: withDetails(
      { onPage: { help: 'Limite em segundos' } },
      integer('tempo', `Limite em segundos (no modo canal, o padrão é ${RACE_SECONDS})`, 10, 600),
    ),
  },
  wordRule: 'precisa ter pelo menos duas letras diferentes',
  privateMisses: true,
  defaults: ({ audience }) => (audience.isCrowd ? { seconds: RACE_SECONDS } : {}),
};
