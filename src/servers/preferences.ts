import type { Context } from '../app/context.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { directServerId } from '../screen/request.js';
import { code, rich } from '../screen/text.js';
import { loadEntries } from '../store/entries.js';
import { loadPreferences, savePreferences } from '../store/preferences.js';
import { deletePlayer, loadPlayerData } from '../store/privacy.js';
import { playerDataFile } from './player-data-view.js';
import { preferencesMessage } from './preferences-view.js';
import type { Preferences } from './settings.js';

export async function changePreferences(
  { db, request: { user } }: Context,
  changes: Partial<Preferences>,
): Promise<Reply> {
  const changed = Object.keys(changes).length > 0;
  const preferences = await (changed ? savePreferences(db, user.id, changes) : loadPreferences(db, user.id));
  return inPlace(preferencesMessage(preferences, changed));
}

export async function downloadData({ db, kinds, request: { user, at } }: Context): Promise<Reply> {
  const file = playerDataFile(kinds, {
    ...(await loadPlayerData(db, user.id, at)),
    userId: user.id,
    preferences: await loadPreferences(db, user.id),
    ownWords: (await loadEntries(db, directServerId(user.id))).own,
  });
  return { message: { ...notice('Aqui está tudo o que o Verbete guarda sobre você, em todos os servidores.'), file } };
}

export async function deleteData({ db, request: { user, at } }: Context): Promise<Reply> {
  await deletePlayer(db, user.id, directServerId(user.id), at);
  return inPlace(notice(rich`Pronto: seus dados foram apagados. Se quiser recomeçar, é só usar ${code('/palavra')}.`));
}
