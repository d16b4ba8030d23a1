import { integer, withDetails } from '../../handler/options.js';
import { code, rich } from '../../screen/text.js';
import type { GameKind } from '../kind.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../options.js';
import type { SharedOptions } from '../rules.js';
import { CLASSIC_WORDS } from './classic.js';
import { type ForcaBoard, type ForcaRefusal, forcaRules, LIVES } from './rules.js';
import { forcaView } from './view.js';

interface ForcaOptions extends Pick<SharedOptions, 'category' | 'level'> {
  readonly classic?: number;
}

export const forca: GameKind<ForcaOptions, ForcaBoard, ForcaRefusal> = {
  name: 'forca',
  description: 'Ache a palavra letra por letra, por conta própria ou com o canal',
  rules: forcaRules,
  view: forcaView,
  variants: [
    {
      name: 'forca',
      label: 'Forca',
      pitch: 'Letra por letra, com seis vidas.',
      mosaic: 'bbb.' + 'b.r.' + 'b.p.' + 'bb..',
      words: 1,
      wins: [0, LIVES - 1],
      roundSeconds: 75,
    },
  ],
  modes: { solo: {}, canal: { audience: 'channel' } },
  options: {
    category: DRAW_CATEGORY,
    level: DRAW_LEVEL,
    classic: withDetails(
      { label: 'número' },
      integer('numero', 'Uma palavra da lista clássica (não vale pontos)', 0, CLASSIC_WORDS.length - 1),
    ),
  },
  objection(_conditions, { classic, category, level }) {
    if (classic === undefined || (category ?? level) === undefined) return undefined;
    return rich`${code('numero')} já escolhe a palavra, então não combina com ${code('categoria')} nem com ${code('nivel')}. Use um ou outro.`;
  },
  // The same number would be the same word.
  keptOptions: (options) => (options.classic === undefined ? options : {}),
  chosenWord({ classic = -1 }) {
    const word = CLASSIC_WORDS[classic];
    return word === undefined ? undefined : { word, why: 'A lista clássica é pública, então não vale pontos.' };
  },
};
