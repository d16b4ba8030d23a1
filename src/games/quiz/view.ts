import { aside, type Block, news, paragraph, stack } from '../../screen/blocks.js';
import { rich, strong, type Text } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { entryLine } from '../../words/entry.js';
import { type GameView, hitsAndMisses } from '../view.js';
import { countAnswers } from './answers.js';
import { type Answer, type Question, QUESTIONS, type QuizBoard, type QuizRefusal, RIGHT_TO_WIN } from './rules.js';

/** `word`, with what sets it apart from `other` in bold. */
function withDifference(word: string, other: string): Text {
  const most = Math.min(word.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && word[start] === other[start]) start++;
  while (start + end < most && word.at(-1 - end) === other.at(-1 - end)) end++;
  const different = word.slice(start, word.length - end);
  // Markdown cannot make bold what starts or ends with a space or a sign.
  return /^\p{L}(.*\p{L})?$/u.test(different)
    ? [word.slice(0, start), strong(different), word.slice(word.length - end)]
    : word;
}

function verdict({ isRight, wasWritten, shown }: Answer): Block {
  if (!shown) return news('Essa não é a resposta certa.');
  const { word, clue, given } = shown;
  const meaning = entryLine({ word, clue });
  if (isRight) return news(rich`Certo! ${meaning}`);
  if (!wasWritten) return news(rich`Não era ${given}. Era ${meaning}`);
  return news(rich`Você escreveu ${withDifference(given, word)}, e o certo é ${withDifference(word, given)}: ${clue}`);
}

function ask({ clue, ...help }: Question): Block[] {
  const question = { type: 'question', text: clue, spoken: [`Qual é a palavra? ${clue}`] } as const;
  if ('choices' in help) return [{ ...question, ...help }];
  return [{ ...question, choices: [] }, news(rich`Começa com ${strong(help.firstLetter)}, e os acentos contam.`)];
}

function grid({ answers }: QuizBoard): Block {
  return hitsAndMisses(answers.map(({ isRight }) => isRight));
}

function draw(board: QuizBoard, isOver: boolean): Block[] {
  const { length, answers, question } = board;
  const last = answers.at(-1);
  if (!question || isOver) return stack(last && !question && verdict(last), length > 1 && grid(board));
  const right = answers.filter(({ isRight }) => isRight).length;
  const progress = `Pergunta ${answers.length + 1} de ${length}${right > 0 ? `, com ${count(right, 'acerto')}` : ''}.`;
  return stack(last && verdict(last), ...ask(question), length > 1 && aside(progress));
}

function review({ length, answers, missed }: QuizBoard): Block {
  // The last answer's verdict is still in sight, with its meaning.
  const earlier = missed.filter(({ word }) => answers.length < length || word !== answers.at(-1)?.shown?.word);
  if (length > 1) return paragraph(earlier.length > 0 && 'Para rever:', ...earlier.map(entryLine));
  return paragraph(answers.length === 0 && missed[0] && rich`A palavra era ${entryLine(missed[0])}`);
}

const REFUSALS: Readonly<Record<QuizRefusal, Text>> = {
  notAChoice: 'Escolha uma das palavras à mostra.',
  noLetters: 'Escreva a palavra, com letras.',
};

export const quizView: GameView<object, QuizBoard, QuizRefusal> = {
  prompt: 'Qual é a palavra?',
  measure: 'misses',
  howToPlay: [
    `Leia o significado e escolha a palavra, ou escreva-a. São ${QUESTIONS} perguntas, e com ${RIGHT_TO_WIN} certas você vence.`,
  ],
  draw,
  answers: countAnswers,
  review,
  leftOut: (words) => rich`${words.length > 1 ? 'Ficaram' : 'Ficou'} de fora, por falta de dica: ${list(words, 200)}.`,
  explain: (refusal) => REFUSALS[refusal],
  achieved: ({ tries, misses }) => (tries === 1 ? 'de primeira' : `${tries - misses} de ${tries}`),
  grid,
};
