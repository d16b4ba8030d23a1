import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';
import { aside, heading, paragraph } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import type { Message } from '../../screen/reply.js';
import { number, percent } from '../../screen/wording.js';
import { drawableBuiltIns, everydayWords } from '../../words/built-in.js';
import { type Position, wordsOf } from '../rules.js';
import { analyse, type Step } from './analysis.js';
import { type PalavraOptions, palavraRules, rowsAgainst } from './rules.js';
import { singleRow } from './view.js';

/** So that rounding never calls a guess perfect beside a better one. */
const NEARLY_PERFECT = 0.99;

function describeStep({ before, after, quality, luck, better, marks }: Step): string[] {
  const solved = marks.every((mark) => mark === 'correct');
  if (before === 1) return [solved ? 'Só restava essa resposta, e você a achou.' : `Só podia ser ${better ?? ''}.`];
  const outcome = solved ? 'e você acertou' : `${after === 1 ? 'restou' : 'restaram'} ${number(after)}`;
  return [
    `Havia ${number(before)} respostas possíveis${solved ? ',' : ';'} ${outcome}.`,
    `Qualidade: ${percent(better ? Math.min(quality, NEARLY_PERFECT) : quality)}. Sorte: ${percent(luck)}.`,
    better ? `Um chute melhor: ${better}.` : 'Não havia chute melhor!',
  ];
}

export function analysisMessage(
  steps: readonly Step[],
  { gameId, board, boards }: { readonly gameId: string; readonly board: number; readonly boards: number },
): Message {
  const others = Array.from({ length: boards }, (_, index) => index + 1).filter((other) => other !== board);
  return {
    blocks: [
      heading(boards > 1 ? `Análise da palavra ${board}` : 'Análise'),
      ...steps.flatMap((step) => [
        singleRow({ guess: step.guess, marks: step.marks }),
        paragraph(...describeStep(step)),
      ]),
      aside(
        'Qualidade: quanto o chute prometia revelar, comparado ao melhor. Sorte: 50% é um resultado comum; acima disso, você se deu bem.',
      ),
    ],
    buttons: [
      { label: 'Voltar', call: call('palavra', { partida: gameId }) },
      ...others.map((quadro) => ({
        label: `Palavra ${quadro}`,
        call: call('palavra', { acao: 'analise', partida: gameId, quadro }),
      })),
    ],
  };
}

const SLICE_MS = 6;

/** The slices of many analyses at once would add up to one long pause for everybody else. */
const oneAtATime = pLimit(1);

async function runInSlices(work: Generator<undefined, Step[]>): Promise<Step[]> {
  await yieldToEventLoop();
  for (const sliceEnd = performance.now() + SLICE_MS; performance.now() < sliceEnd;) {
    const { done, value } = work.next();
    if (done) return value;
  }
  return runInSlices(work);
}

/** Against the built-in entries only, so that it never suggests a crude word or gives away a teacher's list. */
export async function analyseGame(game: Position<PalavraOptions>, board: number): Promise<Message | undefined> {
  const secret = game.secrets[board - 1]?.word;
  if (secret === undefined) return undefined;
  const suitable = wordsOf(
    [...drawableBuiltIns.values()].filter((entry) => palavraRules.suits(entry, { letters: secret.length })),
  );
  // A word that came with a category or a clue, or that somebody chose, need not be an everyday one.
  const wasBlind = everydayWords.has(secret) && game.options.category === undefined && game.options.hint === undefined;
  const entries = wasBlind ? suitable.filter((word) => everydayWords.has(word)) : suitable;
  const work = analyse({ secret, rows: rowsAgainst(secret, game), options: game.options }, entries);
  return analysisMessage(await oneAtATime(runInSlices, work), { gameId: game.id, board, boards: game.secrets.length });
}
