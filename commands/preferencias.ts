import type { Visual } from '../src/servers/settings.js';
import { inPlace, notice, type Reply } from '../src/screen/reply.js';
import { directServerId, type Request } from '../src/screen/request.js';
import { loadEntries } from '../src/store/entries.js';
import { loadPreferences, savePreferences } from '../src/store/preferences.js';
import { deletePlayer, loadPlayerData } from '../src/store/privacy.js';
import type { Db } from '../src/store/store.js';
import { VISUAL_LABELS } from '../src/views/labels.js';
import { playerDataFile } from '../src/servers/player-data-view.js';
import { CONFIRM_DELETION, preferencesMessage } from '../src/servers/preferences-view.js';
import type { Command } from './core/command.js';
import { flag } from './core/options.js';

async function download(db: Db, { user }: Request): Promise<Reply> {
  const file = playerDataFile({
    ...(await loadPlayerData(db, user.id)),
    userId: user.id,
    preferences: await loadPreferences(db, user.id),
    ownWords: (await loadEntries(db, directServerId(user.id))).own,
  });
  return { message: { blocks: ['Aqui está tudo o que o Verbete guarda sobre você, em todos os servidores.'], file } };
}

export const preferencias = {
  name: 'preferencias',
  description: 'O seu visual, o modo difícil e os seus dados',
  options: [
    { name: 'visual', description: 'Como os tabuleiros aparecem para você', type: 'text', choices: VISUAL_LABELS },
    { name: 'dificil', description: 'Começar /palavra sempre no modo difícil', type: 'boolean' },
  ],

  async run(db, { args, user }) {
    const changes = { visual: args.visual as Visual | undefined, hard: flag(args.dificil) };
    const changed = changes.visual !== undefined || changes.hard !== undefined;
    return inPlace(
      preferencesMessage(
        await (changed ? savePreferences(db, user.id, changes) : loadPreferences(db, user.id)),
        changed,
      ),
    );
  },

  actions: {
    baixar: download,
    apagar: () => inPlace(CONFIRM_DELETION),
    async confirmar(db, { user, at }) {
      await deletePlayer(db, user.id, directServerId(user.id), at);
      return inPlace(notice('Pronto: seus dados foram apagados. Se quiser recomeçar, é só usar `/palavra`.'));
    },
  },
} satisfies Command;
