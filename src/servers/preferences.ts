import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { certainTime } from '../base/clock.js';
import { checkOwnPin, DELETION_FORM } from '../classes/leave.js';
import { mention } from '../screen/mentions.js';
import { inPlace, notice, type Reply } from '../screen/reply.js';
import { directServerId, type Request } from '../screen/request.js';
import { code, either, rich } from '../screen/text.js';
import { loadEntries } from '../store/entries.js';
import { loadPreferences, savePreferences } from '../store/preferences.js';
import { deletePlayer, deleteUngraded, loadPlayerData } from '../store/privacy.js';
import { ONLY_IN_DISCORD } from './access.js';
import { playerDataFile } from './player-data-view.js';
import { CONFIRM_DELETION, preferencesMessage } from './preferences-view.js';
import type { Preferences } from './settings.js';

export async function changePreferences(
  { db, request: { user } }: Context,
  changes: Partial<Preferences>,
): Promise<Reply> {
  const changed = Object.keys(changes).length > 0;
  const preferences = await (changed ? savePreferences(db, user.id, changes) : loadPreferences(db, user.id));
  return inPlace(preferencesMessage(preferences, changed));
}

/** A player's data spans all servers, and a link from Discord is for one. */
function checkOwnsData({ web }: Request): void {
  if (web === 'member') throw new Refusal(ONLY_IN_DISCORD);
}

function checkMayDelete(request: Request): void {
  checkOwnsData(request);
  // All teachers are one user.
  if (request.web === 'teacher')
    throw new Refusal(rich`Os dados de quem dá a aula são os das turmas. Apague uma turma em ${mention('servidor')}.`);
}

export function askToDelete({ request }: Context): Reply {
  checkMayDelete(request);
  return request.web === 'pupil' ? { form: DELETION_FORM } : inPlace(CONFIRM_DELETION);
}

export async function downloadData({ db, kinds, request }: Context): Promise<Reply> {
  checkOwnsData(request);
  const { user } = request;
  const file = playerDataFile(kinds, {
    ...(await loadPlayerData(db, user.id, certainTime(request))),
    userId: user.id,
    preferences: await loadPreferences(db, user.id),
    ownWords: (await loadEntries(db, directServerId(user.id))).own,
  });
  return {
    message: {
      ...notice(rich`Aqui está tudo o que o Verbete guarda sobre você${either(', em todos os servidores', '')}.`),
      file,
    },
  };
}

export async function deleteData(context: Context, { pin }: { pin: string }): Promise<Reply> {
  const { db, request } = context;
  checkMayDelete(request);
  if (request.web === 'pupil') {
    await checkOwnPin(context, pin);
    await deleteUngraded(db, request.serverId, request.user.id, certainTime(request));
    return { message: notice('Pronto: ficaram só o seu nome e o que valeu nota.'), home: {} };
  }
  await deletePlayer(db, request.user.id, { at: certainTime(request), isOwnChoice: true });
  const farewell = notice(
    rich`Pronto: seus dados foram apagados.${either(rich` Se quiser recomeçar, é só usar ${code('/palavra')}.`, '')}`,
  );
  return { ...inPlace(farewell), home: {} };
}
