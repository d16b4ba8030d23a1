import { action, type Command, view } from '../src/app/command.js';
import { openForStudy, showCards } from '../src/classroom/lists/study.js';
import { showReview, startReview } from '../src/formats/review/run.js';
import { categoryOption } from '../src/games/options.js';
import { PAGE, reference } from '../src/handler/options.js';

const category = categoryOption('Só as palavras desta categoria');
const list = reference('categoria');

export const revisar: Command = {
  name: 'revisar',
  description: 'Aprenda as palavras que você errou, um pouco por dia',
  typed: view({ category }, showReview),
  buttons: {
    comecar: action({ category }, startReview),
    estudar: view({ category, page: PAGE }, showCards),
    abrir: action({ list }, (context, asked) => openForStudy(context, asked.list, true)),
    fechar: action({ list }, (context, asked) => openForStudy(context, asked.list, false)),
  },
};
