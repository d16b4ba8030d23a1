import type { Context } from '../access/context.js';
import { checkNotByLink } from '../access/rights.js';
import type { Preferences } from '../games/kind.js';
import { EXAMPLE_ROW } from '../games/palavra/view.js';
import { heading, paragraph, type Visual, VISUALS } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { code, rich, strong, type Text } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { deleteReminder, loadReminder } from '../store/reminders.js';
import { loadPreferences, savePreferences } from '../store/servers.js';
import { setReminder, STOP_REMINDER } from './reminders.js';

export const VISUAL_LABELS: Readonly<Record<Visual, string>> = {
  cores: 'cores',
  contraste: 'contraste (para daltonismo)',
  texto: 'texto (para leitor de tela)',
};

function preferencesMessage(
  { visual, hard, strict }: Preferences,
  reminder: Text | false,
  isReminded: boolean,
  saved: boolean,
): Message {
  return {
    visual,
    address: call('preferencias'),
    blocks: [
      heading(`Suas preferências${saved ? ' foram salvas' : ''}`),
      paragraph(rich`${strong('Visual')}: ${VISUAL_LABELS[visual]}. Fica assim:`),
      EXAMPLE_ROW,
      paragraph(
        rich`${strong('Modo difícil')}: ${hard ? 'ligado' : 'desligado'}. Em ${mention('palavra')}, a letra achada no lugar certo fica lá.`,
        rich`${strong('Modo rigoroso')}: ${strict ? 'ligado' : 'desligado'}. Além disso, toda letra achada é usada de novo.`,
        reminder,
      ),
    ],
    buttons: [
      ...(isReminded ? [STOP_REMINDER] : []),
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

async function showPreferences({ db, request }: Context, preferences: Preferences, saved: boolean): Promise<Reply> {
  const reminder = request.discord && (await loadReminder(db, request.user.id));
  const where = reminder?.serverId === request.serverId ? 'daqui' : 'de onde você o pediu';
  const state = reminder
    ? `às ${reminder.hour}h, se faltar jogar a Palavra do dia ${where}.`
    : rich`desligado. Para receber um, informe a hora em ${code('lembrete')}.`;
  const line = request.discord !== undefined && rich`${strong('Lembrete')}: ${state}`;
  return inPlace(preferencesMessage(preferences, line, Boolean(reminder), saved));
}

export async function changePreferences(
  context: Context,
  { reminderHour, ...changes }: Partial<Preferences> & { reminderHour?: number },
): Promise<Reply> {
  const {
    db,
    request: { user },
  } = context;
  if (reminderHour !== undefined) await setReminder(context, reminderHour);
  const changed = Object.keys(changes).length > 0;
  const preferences = await (changed ? savePreferences(db, user.id, changes) : loadPreferences(db, user.id));
  return showPreferences(context, preferences, changed || reminderHour !== undefined);
}

export async function stopReminder({ db, request }: Context): Promise<Reply> {
  checkNotByLink(request);
  await deleteReminder(db, request.user.id);
  return inPlace(notice(rich`Pronto: não mando mais o lembrete. Para religá-lo, use ${mention('preferencias')}.`));
}
