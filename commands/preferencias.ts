import { action, type Command } from '../src/app/command.js';
import { askToDelete, deleteData, downloadData } from '../src/classroom/own-data.js';
import { changePreferences, VISUAL_LABELS } from '../src/community/preferences.js';
import { choice, flag, reference } from '../src/handler/options.js';

export const preferencias: Command = {
  name: 'preferencias',
  description: 'O seu visual, a dificuldade e os seus dados',
  typed: action(
    {
      visual: choice('visual', 'Como os tabuleiros aparecem para você', VISUAL_LABELS),
      hard: flag('dificil', 'Começar /palavra sempre no modo difícil'),
      strict: flag('rigoroso', 'Começar /palavra sempre no modo rigoroso'),
    },
    changePreferences,
  ),
  buttons: {
    baixar: action({}, downloadData),
    apagar: action({}, askToDelete),
    confirmar: action({ pin: reference('pin') }, deleteData),
  },
};
