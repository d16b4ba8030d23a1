import type { Context } from '../access/context.js';
import { fold } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { aside, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, inPlace, type Message, type Reply } from '../screen/reply.js';
import type { Obstacle } from '../screen/request.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import { code, EDITOR, present, rich, strong, type Text } from '../screen/text.js';
import { quote, WITH_OPTIONS } from '../screen/wording.js';
import {
  DEFAULT_TIME_ZONE,
  loadServer,
  type ServerChanges,
  type ServerSettings,
  updateServer,
} from '../store/servers.js';
import { nextRecapAt } from './recap.js';
import { removeResults } from './seasons.js';

const LIKELIEST = [
  DEFAULT_TIME_ZONE,
  'America/Manaus',
  'America/Cuiaba',
  'America/Rio_Branco',
  'America/Noronha',
  'Europe/Lisbon',
];

export const TIME_ZONES: readonly string[] = [...new Set([...LIKELIEST, ...Intl.supportedValuesOf('timeZone'), 'UTC'])];

/** Takes a zone's name, or only its city, however it is typed. */
function findTimeZone(text: string): string | undefined {
  const key = fold(text).replaceAll(' ', '_');
  if (key === 'BRASILIA') return DEFAULT_TIME_ZONE;
  const listed = TIME_ZONES.find((zone) => fold(zone) === key || fold(zone).endsWith(`/${key}`));
  if (listed !== undefined || !key.includes('/')) return listed;
  try {
    // The list has one name for each zone, and people also know the others.
    return new Intl.DateTimeFormat('en', { timeZone: key }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

const CANAL = code('canal');

function explainObstacle(obstacle: Obstacle, channelId: string): Text {
  const channel: Text = { type: 'channel', id: channelId };
  switch (obstacle.reason) {
    case 'botAbsent':
      return rich`Este servidor tem os meus comandos, mas eu não fui adicionado a ele, e por isso não consigo publicar o resumo. ${{ type: 'link', text: 'Adicione o bot ao servidor', url: obstacle.inviteUrl }} e repita o comando.`;
    case 'botForbidden':
      return rich`Não tenho permissão para escrever em ${channel}. Nas permissões do canal, libere Ver canal e Enviar mensagens para mim e repita o comando, ou escolha outro ${CANAL}.`;
    case 'userForbidden':
      return rich`Você não pode escrever em ${channel}, então não posso publicar lá por você. Escolha outro ${CANAL}.`;
  }
}

function recapStatus({ recapChannelId, recapProblem }: ServerSettings): Text {
  if (recapChannelId === null)
    return rich`desligado. Escolha um ${CANAL} para receber às 8h o resumo dos jogos de ontem.`;
  const channel: Text = { type: 'channel', id: recapChannelId };
  if (recapProblem === null) return rich`às 8h, em ${channel}.`;
  return recapProblem === 'channelGone'
    ? rich`parado, porque o canal não existe mais. Escolha outro ${CANAL}.`
    : rich`parado, porque não tenho permissão para escrever em ${channel}. Permita Ver canal e Enviar mensagens e escolha o ${CANAL} de novo.`;
}

function editors({ editorRoleId }: ServerSettings): Text {
  return editorRoleId === null
    ? rich`quem tem a permissão Gerenciar servidor. Use ${code('cargo')} para incluir os professores, por exemplo.`
    : rich`quem tem a permissão Gerenciar servidor ou o cargo ${{ type: 'role', id: editorRoleId }}.`;
}

const changeButton = (label: string, args: Record<string, string | number>): Button => ({
  label,
  call: call('servidor', args),
});

/** A class on the page has no channels or roles, and can be renamed or deleted. */
function settingsMessage(server: ServerSettings, saved: boolean): Message {
  const { id, timeZone, ownWordsOnly, editorsHostOnly, filter, season, recapChannelId, editorRoleId } = server;
  const isClass = id.startsWith(GUESTS_SERVER);
  return {
    address: call('servidor'),
    blocks: stack(
      heading(`Ajustes ${isClass ? 'da turma' : 'do servidor'}${saved ? ' salvos' : ''}`),
      paragraph(
        rich`${strong('Fuso horário')}: ${timeZone}. Os jogos do dia mudam à meia-noite.`,
        !isClass && rich`${strong('Resumo diário')}: ${recapStatus(server)}`,
        rich`${strong('Palavras sorteadas')}: ${ownWordsOnly ? 'só as próprias' : 'as próprias e as do Verbete'}.`,
        rich`${strong('Desafios e disputas')}: ${editorsHostOnly ? rich`só ${EDITOR} abre` : 'qualquer pessoa abre'}.`,
        rich`${strong('Filtro de palavrões')}: ${filter ? 'ligado' : 'desligado'}.${isClass && ' Nos nomes, ele vale sempre.'}`,
        rich`${strong('Temporada')}: ${season}. Uma nova recomeça os rankings.`,
        !isClass && rich`${strong('Editores')}: ${editors(server)}`,
      ),
      editorRoleId !== null &&
        aside(
          rich`Para o cargo ver ${code('/dicionario')} e ${code('/relatorio')}, libere-os também em Configurações do servidor, Integrações, Verbete.`,
        ),
    ),
    buttons: present<Button>(
      changeButton(ownWordsOnly ? 'Sortear todas' : 'Sortear só as próprias', {
        fonte: ownWordsOnly ? 'todas' : 'servidor',
      }),
      changeButton(editorsHostOnly ? 'Liberar desafios' : 'Restringir desafios', {
        desafios: editorsHostOnly ? 'todos' : 'editores',
      }),
      changeButton(filter ? 'Desligar filtro' : 'Ligar filtro', { filtro: filter ? 'nao' : 'sim' }),
      isClass && changeButton('Mudar o fuso', WITH_OPTIONS),
      timeZone !== DEFAULT_TIME_ZONE && changeButton('Voltar ao fuso padrão', { fuso: DEFAULT_TIME_ZONE }),
      recapChannelId !== null && changeButton('Desligar resumo', { acao: 'sem-canal' }),
      editorRoleId !== null && changeButton('Remover cargo', { acao: 'sem-cargo' }),
      changeButton('Nova temporada', { acao: 'temporada', atual: season }),
      isClass && { label: 'Renomear a turma', call: call('turma', { acao: 'renomear' }) },
      isClass && { label: 'Apagar a turma', style: 'danger', call: call('turma', { acao: 'apagar' }) },
    ),
  };
}

interface Asked {
  readonly zone?: string;
  readonly channelId?: string;
  readonly roleId?: string;
  readonly source?: 'todas' | 'servidor';
  readonly hosts?: 'todos' | 'editores';
  readonly filter?: boolean;
  readonly memberId?: string;
}

export async function saveSettings({ db, request: { serverId, at } }: Context, changes: ServerChanges): Promise<Reply> {
  const server = await loadServer(db, serverId);
  if (Object.keys(changes).length === 0) return inPlace(settingsMessage(server, false));

  const { recapChannelId, recapProblem, timeZone } = { ...server, ...changes };
  const recapAt = recapChannelId !== null && recapProblem === null ? nextRecapAt(at, timeZone) : null;
  const movesRecap = 'timeZone' in changes || 'recapChannelId' in changes;
  return inPlace(
    settingsMessage(await updateServer(db, serverId, movesRecap ? { ...changes, recapAt } : changes), true),
  );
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
  return saveSettings(context, {
    ...(timeZone !== undefined && { timeZone }),
    ...(channelId !== undefined && { recapChannelId: channelId, recapProblem: null }),
    ...(roleId !== undefined && { editorRoleId: roleId }),
    ...(source !== undefined && { ownWordsOnly: source === 'servidor' }),
    ...(hosts !== undefined && { editorsHostOnly: hosts === 'editores' }),
    ...(filter !== undefined && { filter }),
  });
}
