import { flag, integer, withDetails } from '../../handler/options.js';
import { code, rich } from '../../screen/text.js';
import { LETTERS } from '../../words/built-in.js';
import type { GameKind, Variant } from '../kind.js';
import { DRAW_CATEGORY } from '../options.js';
import { analyseGame } from './analysis-view.js';
import { type PalavraBoard, type PalavraOptions, type PalavraRefusal, palavraRules, SPARE_TRIES } from './rules.js';
import { palavraView } from './view.js';

const sized = (words: number): Pick<Variant, 'words' | 'wins'> => ({ words, wins: [words, words + SPARE_TRIES] });

const USUAL_LENGTH = `precisa ter ${LETTERS.usual} letras`;

const SINGLE: Variant = {
  name: 'palavra',
  label: 'Palavra',
  pitch: 'Uma palavra, seis tentativas.',
  mosaic: 'apaa' + 'pcap' + 'ccac' + 'cccc',
  ...sized(1),
  roundSeconds: 150,
  daily: { name: 'diaria', label: 'Palavra do dia' },
};
const DUETO: Variant = {
  name: 'dueto',
  label: 'Dueto',
  pitch: 'Duas palavras de uma vez.',
  mosaic: 'apba' + 'pcbp' + 'ccbb' + 'ccbb',
  ...sized(2),
  wordRule: USUAL_LENGTH,
  daily: { name: 'dueto-diario', label: 'Dueto do dia' },
};
const QUARTETO: Variant = {
  name: 'quarteto',
  label: 'Quarteto',
  pitch: 'Quatro palavras, nove tentativas.',
  mosaic: 'ccpp' + 'ccpp' + 'bbrr' + 'bbrr',
  ...sized(4),
  wordRule: USUAL_LENGTH,
  daily: { name: 'quarteto-diario', label: 'Quarteto do dia' },
};

export const DIFFICULTY_OPTIONS = {
  hard: withDetails({ label: 'difícil' }, flag('dificil', 'Letras achadas no lugar certo precisam ficar lá')),
  strict: flag('rigoroso', 'Como o difícil, e toda letra achada precisa ser usada de novo'),
};

export const palavra: GameKind<PalavraOptions, PalavraBoard, PalavraRefusal> = {
  name: 'palavra',
  description: 'Descubra a palavra em seis tentativas',
  rules: palavraRules,
  view: palavraView,
  variants: [SINGLE, DUETO, QUARTETO],
  modes: {
    livre: {},
    diaria: { label: 'diária', format: 'daily' },
    dueto: { variant: DUETO },
    quarteto: { variant: QUARTETO },
    canal: { audience: 'channel' },
  },
  options: {
    ...DIFFICULTY_OPTIONS,
    letters: integer('letras', `O tamanho da palavra (padrão: ${LETTERS.usual})`, LETTERS.fewest, LETTERS.most),
    category: DRAW_CATEGORY,
  },
  wordRule: `precisa ter de ${LETTERS.fewest} a ${LETTERS.most} letras, sem espaço, hífen, ponto nem número`,
  defaults({ variant, audience }, { hard, strict }) {
    const own = variant.words === 1 && !audience.isCrowd;
    return { letters: LETTERS.usual, hard: hard && own, strict: strict && own };
  },
  objection({ variant, format }, { letters = LETTERS.usual, hard = false, strict = false }) {
    if (letters !== LETTERS.usual && (variant.words > 1 || !format.isFree)) {
      return rich`A palavra do dia, o Dueto e o Quarteto têm sempre 5 letras. Só a Palavra em partida livre aceita ${code('letras')}.`;
    }
    if (variant.words === 1 || !(hard || strict)) return undefined;
    return rich`Esse modo vale só para uma palavra por vez. Jogue o Dueto e o Quarteto sem ${code(strict ? 'rigoroso' : 'dificil')}.`;
  },
  // A normal game leaves the difficulty to the player's preference.
  keptOptions: ({ hard, strict, ...others }) => ({ ...others, ...(hard && { hard }), ...(strict && { strict }) }),
  analyse: analyseGame,
};
