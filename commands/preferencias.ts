import { action, type Command } from '../src/app/command.js';
import { askToDelete, deleteData, downloadData } from '../src/classroom/own-data.js';
import { changePreferences, stopReminder, VISUAL_LABELS } from '../src/community/preferences.js';
import { choice, flag, integer, reference, withDetails } from '../src/handler/options.js';

export const preferencias: Command = {
  name: 'preferencias',
  description: 'O seu visual, a dificuldade, o lembrete e os seus dados',
  typed: action(
    {
      visual: choice('visual', 'Como os tabuleiros aparecem para você', VISUAL_LABELS),
      hard: flag('dificil', 'Começar /palavra sempre no modo difícil'),
      strict: flag('rigoroso', 'Começar /palavra sempre no modo rigoroso'),
      reminderHour: withDetails(
        { onPage: { isLeftOut: true } },
        integer('lembrete', 'A hora de receber uma mensagem direta, se faltar jogar a Palavra do dia', 0, 23),
      ),
    },
    changePreferences,
  ),
  buttons: {
    'sem-lembrete': action({}, stopReminder),
    baixar: action({}, downloadData),
    apagar: action({}, askToDelete),
    confirmar: action({ pin: reference('pin') }, deleteData),
  },
};
