import { EXAMPLE_ROW } from '../games/palavra/view.js';
import { heading, paragraph, VISUALS, type Visual } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { confirmation } from '../screen/confirmation.js';
import { mention } from '../screen/mentions.js';
import type { Message } from '../screen/reply.js';
import { either, rich, strong } from '../screen/text.js';
import type { Preferences } from './settings.js';

export const VISUAL_LABELS: Readonly<Record<Visual, string>> = {
  cores: 'cores',
  contraste: 'contraste (para daltonismo)',
  texto: 'texto (para leitor de tela)',
};

export function preferencesMessage({ visual, hard, strict }: Preferences, saved: boolean): Message {
  return {
    visual,
    address: call('preferencias'),
    blocks: [
      heading(`Suas preferências${saved ? ' foram salvas' : ''}`),
      paragraph(rich`${strong('Visual')}: ${VISUAL_LABELS[visual]}. Fica assim:`),
      EXAMPLE_ROW,
      paragraph(
        rich`${strong('Modo difícil')}: ${hard ? 'ligado' : 'desligado'} nas novas partidas de ${mention('palavra')}. Nele, a letra achada no lugar certo precisa ficar lá.`,
        rich`${strong('Modo rigoroso')}: ${strict ? 'ligado' : 'desligado'}. Nele, além disso, toda letra achada precisa ser usada de novo.`,
      ),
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
      {
        label: `${strict ? 'Desligar' : 'Ligar'} modo rigoroso`,
        call: call('preferencias', { rigoroso: strict ? 'nao' : 'sim' }),
      },
      { label: 'Baixar meus dados', call: call('preferencias', { acao: 'baixar' }) },
      { label: 'Apagar meus dados', style: 'danger', call: call('preferencias', { acao: 'apagar' }) },
    ],
  };
}

export const CONFIRM_DELETION: Message = confirmation(
  [
    heading('Apagar todos os seus dados?'),
    paragraph(
      rich`Suas partidas, pontos, sequências e preferências serão apagados${either(rich` em ${strong('todos')} os servidores`, '')}, e não há como recuperá-los.`,
      'Isso não dá uma nova chance nos jogos de hoje nem nos desafios que você já começou.',
    ),
  ],
  call('preferencias', { acao: 'confirmar' }),
  call('preferencias'),
);
