import type { Context } from '../app/context.js';
import { Refusal, staleButton } from '../app/refusal.js';
import { classSettings } from '../classes/settings-view.js';
import { nextRecapAt } from '../formats/daily/recap.js';
import { inPlace, type Reply } from '../screen/reply.js';
import { code, rich } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import { loadServer, updateServer, type ServerChanges } from '../store/servers.js';
import { removeResults } from './seasons.js';
import { explainObstacle, serverMessage } from './settings-view.js';
import { DEFAULT_TIME_ZONE } from './settings.js';
import { findTimeZone } from './time-zones.js';

interface Asked {
  readonly zone?: string;
  readonly channelId?: string;
  readonly roleId?: string;
  readonly source?: 'todas' | 'servidor';
  readonly hosts?: 'todos' | 'editores';
  readonly filter?: boolean;
  readonly memberId?: string;
}

const CLEARED = new Map<string, ServerChanges>([
  ['fuso', { timeZone: DEFAULT_TIME_ZONE }],
  ['canal', { recapChannelId: null, recapProblem: null }],
  ['cargo', { editorRoleId: null }],
  ['fonte', { ownWordsOnly: false }],
  ['desafios', { editorsHostOnly: false }],
  ['filtro', { filter: true }],
]);

async function change({ db, request: { serverId, at, web } }: Context, changes: ServerChanges): Promise<Reply> {
  const draw = web ? classSettings : serverMessage;
  const server = await loadServer(db, serverId);
  if (Object.keys(changes).length === 0) return inPlace(draw(server, false));

  const { recapChannelId, recapProblem, timeZone } = { ...server, ...changes };
  const recapAt = recapChannelId !== null && recapProblem === null ? nextRecapAt(at, timeZone) : null;
  const movesRecap = 'timeZone' in changes || 'recapChannelId' in changes;
  return inPlace(draw(await updateServer(db, serverId, movesRecap ? { ...changes, recapAt } : changes), true));
}

export function changeSettings(context: Context, { memberId, ...asked }: Asked): Promise<Reply> {
  if (memberId !== undefined) {
    if (Object.keys(asked).length === 0) return removeResults(context, { memberId, confirmed: false });
    throw new Refusal(
      rich`Use ${code('remover')} sozinho, e mude os outros ajustes em outro comando. Nada foi alterado.`,
    );
  }
  const { zone, channelId, roleId, source, hosts, filter } = asked;
  const { serverId, obstacle } = context.request;
  if (channelId !== undefined && obstacle) {
    throw new Refusal(rich`${explainObstacle(obstacle, channelId)} Nenhum ajuste foi alterado.`);
  }
  const timeZone = zone === undefined ? undefined : findTimeZone(zone);
  if (zone !== undefined && !timeZone) {
    throw new Refusal(
      rich`Não conheço o fuso ${quote(zone)}. Escolha uma das sugestões, como ${code('America/Manaus')}.`,
    );
  }
  // The @everyone role has the server's own id.
  if (roleId === serverId)
    throw new Refusal('Com esse cargo, todo mundo veria as respostas. Escolha um cargo só dos editores.');
  return change(context, {
    ...(timeZone !== undefined && { timeZone }),
    ...(channelId !== undefined && { recapChannelId: channelId, recapProblem: null }),
    ...(roleId !== undefined && { editorRoleId: roleId }),
    ...(source !== undefined && { ownWordsOnly: source === 'servidor' }),
    ...(hosts !== undefined && { editorsHostOnly: hosts === 'editores' }),
    ...(filter !== undefined && { filter }),
  });
}

export function clearSetting(context: Context, { setting }: { setting: string }): Promise<Reply> {
  const changes = CLEARED.get(setting);
  if (!changes) throw staleButton();
  return change(context, changes);
}
