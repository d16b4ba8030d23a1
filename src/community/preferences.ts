import type { Context } from '../access/context.js';
import type { Preferences } from '../games/kind.js';
import { EXAMPLE_ROW } from '../games/palavra/view.js';
import { heading, paragraph, type Visual, VISUALS } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { inPlace, type Message, type Reply } from '../screen/reply.js';
import { rich, strong } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadPreferences, savePreferences } from '../store/servers.js';

export const VISUAL_LABELS: Readonly<Record<Visual, string>> = {
  cores: 'cores',
  contraste: 'contraste (para daltonismo)',
  texto: 'texto (para leitor de tela)',
};

function preferencesMessage({ visual, hard, strict }: Preferences, saved: boolean): Message {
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

export async function changePreferences(
  { db, request: { user } }: Context,
  changes: Partial<Preferences>,
): Promise<Reply> {
  const changed = Object.keys(changes).length > 0;
  const preferences = await (changed ? savePreferences(db, user.id, changes) : loadPreferences(db, user.id));
  return inPlace(preferencesMessage(preferences, changed));
}
