import { loadPreferences } from '../src/store/preferences.js';
import { helpMessage } from '../src/servers/help-view.js';
import { isEditor } from './core/access.js';
import type { Command } from './core/command.js';
import { games } from '../src/games/index.js';

export const ajuda = {
  name: 'ajuda',
  description: 'Como jogar, e tudo o que o Verbete faz',

  async run(db, request) {
    const { visual } = await loadPreferences(db, request.user.id);
    const editor = await isEditor(db, request);
    return { message: helpMessage(games, { visual, editor, manager: request.manager, inServer: !request.direct }) };
  },
} satisfies Command;
