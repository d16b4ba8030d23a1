import type { GameKind, Variant } from '../kind.js';
import { DRAW_CATEGORY, DRAW_LEVEL } from '../options.js';
import type { SharedOptions } from '../rules.js';
import { QUESTIONS, type QuizBoard, type QuizRefusal, quizRules, RIGHT_TO_WIN, WRITTEN } from './rules.js';
import { quizView } from './view.js';

const RUN = { words: QUESTIONS, wins: [0, QUESTIONS - RIGHT_TO_WIN] } as const;

export const CHOOSING: Variant = {
  name: 'quiz',
  label: 'Quiz',
  pitch: 'Um significado, quatro palavras.',
  mosaic: 'bbbb' + '....' + 'aacc' + 'aaaa',
  roundSeconds: 20,
  wordRule: 'precisa ter uma dica, e outras que sirvam de alternativa',
  ...RUN,
};
const WRITING: Variant = {
  name: WRITTEN,
  label: 'Quiz de escrever',
  pitch: 'Escreva certo, com acento e tudo.',
  mosaic: 'bbbb' + '....' + '..p.' + 'ccca',
  roundSeconds: 40,
  wordRule: 'precisa ter uma dica',
  ...RUN,
};

export const quiz: GameKind<Pick<SharedOptions, 'category' | 'level'>, QuizBoard, QuizRefusal> = {
  name: 'quiz',
  description: 'Leia o significado e escolha, ou escreva, a palavra certa',
  rules: quizRules,
  view: quizView,
  variants: [CHOOSING, WRITING],
  modes: { escolher: {}, escrever: { variant: WRITING } },
  options: { category: DRAW_CATEGORY, level: DRAW_LEVEL },
  wordRule: 'precisa ter uma dica e, se for de escolher, outras palavras da mesma lista como alternativas',
  asksInTurn: true,
};
