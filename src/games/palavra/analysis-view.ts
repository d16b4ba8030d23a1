import type { Step } from './analysis.js';
import type { Visual } from '../../servers/settings.js';
import { call } from '../../screen/call.js';
import type { Message } from '../../screen/reply.js';
import { row } from '../../views/marks.js';
import { lines, number, percent } from '../../views/text.js';

function describeStep(step: Step, visual: Visual): string {
  const { before, after, quality, luck, better, marks } = step;
  const solved = marks.every((mark) => mark === 'correct');
  if (before === 1)
    return lines(
      row(step, visual),
      solved ? 'Só restava essa resposta, e você a achou.' : `Só podia ser ${better ?? ''}.`,
    );
  const outcome = solved ? 'e você acertou' : `${after === 1 ? 'restou' : 'restaram'} ${number(after)}`;
  return lines(
    row(step, visual),
    `Havia ${number(before)} respostas possíveis${solved ? ',' : ';'} ${outcome}.`,
    `Qualidade: ${percent(quality)}. Sorte: ${percent(luck)}.`,
    better ? `Um chute melhor: ${better}.` : 'Não havia chute melhor!',
  );
}

export function analysisMessage(
  steps: readonly Step[],
  { gameId, board, boards }: { readonly gameId: string; readonly board: number; readonly boards: number },
  visual: Visual,
): Message {
  const others = Array.from({ length: boards }, (_, index) => index + 1).filter((other) => other !== board);
  return {
    blocks: [
      boards > 1 ? `### Análise da palavra ${board}` : '### Análise',
      ...steps.map((step) => describeStep(step, visual)),
      '-# Qualidade: quanto o chute prometia revelar, comparado ao melhor. Sorte: 50% é um resultado comum; acima disso, você se deu bem.',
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
