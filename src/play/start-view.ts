import type { Mode, Options } from '../games/rules.js';
import { call, type Call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { describeOptions, title } from './board-view.js';
import type { GameView } from '../games/view.js';
import { lines, list, present } from '../views/text.js';

export function explainEmptyPool(
  { letters, category, level }: Options,
  wanted: number,
  ownOnly: boolean,
  inPublic = false,
): string {
  const filters = describeOptions({ letters, category, level });
  const lacking = wanted > 1 ? `${wanted} palavras diferentes que sirvam` : 'nenhuma palavra que sirva';
  return present(
    `Não há ${lacking} para este jogo${filters.length > 0 ? ` com ${list(filters)}` : ''}.`,
    ownOnly && 'Este servidor sorteia só as próprias palavras (veja `fonte` em `/servidor`).',
    inPublic && 'No canal, ficam de fora a palavra do dia e as dos desafios abertos.',
    'Tente outras opções ou outro jogo, ou peça a um editor que traga palavras com `/dicionario add`.',
  ).join(' ');
}

export function offerToSwitch(
  view: GameView,
  open: { readonly id: string; readonly mode: Mode; readonly options: Options },
  asked: Options,
  remark: string,
  restart: Call,
): Message {
  const current = describeOptions(open.options);
  return {
    blocks: [
      lines(
        `Já há uma partida de **${title(view, { mode: open.mode, series: null })}** aberta${current.length > 0 ? ` (${current.join(', ')})` : ''}.`,
        `Agora você pediu outra (${describeOptions(asked).join(', ')}).${remark} O que prefere?`,
      ),
    ],
    buttons: [
      { label: 'Continuar', style: 'primary', call: call(restart.command, { partida: open.id }) },
      { label: 'Desistir e começar outra', style: 'danger', call: restart },
    ],
  };
}
