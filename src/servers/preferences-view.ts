import { VISUALS, type Preferences } from './settings.js';
import { call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { confirmation } from '../views/confirmation.js';
import { VISUAL_LABELS } from '../views/labels.js';
import { exampleRow } from '../views/marks.js';
import { lines } from '../views/text.js';

export function preferencesMessage({ visual, hard }: Preferences, saved: boolean): Message {
  return {
    blocks: [
      `### Suas preferências${saved ? ' foram salvas' : ''}`,
      lines(`**Visual**: ${VISUAL_LABELS[visual]}. Fica assim:`, exampleRow(visual)),
      `**Modo difícil**: ${hard ? 'ligado' : 'desligado'} nas novas partidas de \`/palavra\`. Nele, a letra achada no lugar certo precisa ficar lá.`,
    ],
    buttons: [
      ...VISUALS.filter((other) => other !== visual).map((other) => ({
        label: `Visual: ${other}`,
        call: call('preferencias', { visual: other }),
      })),
      {
        label: `${hard ? 'Desligar' : 'Ligar'} modo difícil`,
        call: call('preferencias', { dificil: hard ? 'nao' : 'sim' }),
      },
      { label: 'Baixar meus dados', call: call('preferencias', { acao: 'baixar' }) },
      { label: 'Apagar meus dados', style: 'danger', call: call('preferencias', { acao: 'apagar' }) },
    ],
  };
}

export const CONFIRM_DELETION: Message = confirmation(
  lines(
    '### Apagar todos os seus dados?',
    'Suas partidas, pontos, sequências e preferências serão apagados em **todos** os servidores, e não há como recuperá-los.',
    'Isso não dá uma nova chance na palavra do dia nem nos desafios que você já começou.',
  ),
  call('preferencias', { acao: 'confirmar' }),
  call('preferencias'),
);
