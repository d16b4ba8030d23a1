import type { Context } from '../access/context.js';
import { addDays, dayOf } from '../base/calendar.js';
import { fold } from '../base/letters.js';
import { dailyDeadline } from '../formats/daily/dailies.js';
import { Refusal } from '../handler/refusal.js';
import { aside, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, inPlace, type Message, type Reply } from '../screen/reply.js';
import type { Obstacle, Request } from '../screen/request.js';
import { GUESTS_SERVER } from '../screen/sign-in.js';
import { code, EDITOR, present, rich, strong, type Text } from '../screen/text.js';
import { pageButton, quote, WITH_OPTIONS } from '../screen/wording.js';
import { hastenDailies } from '../store/games.js';
import { deleteOtherChannelsPosts } from '../store/posts.js';
import { updateReminder } from '../store/reminders.js';
import {
  DEFAULT_TIME_ZONE,
  loadServer,
  type ServerChanges,
  type ServerSettings,
  updateServer,
} from '../store/servers.js';
import { explainRoleProblem, roleProblem } from './champion-role.js';
import { lastEndedMonth } from './champions.js';
import { channelPicker } from './greeting.js';
import { queuePost } from './morning.js';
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
      return rich`Este servidor tem os meus comandos, mas eu não fui adicionado a ele, e por isso não consigo publicar os jogos do dia. ${{ type: 'link', text: 'Adicione o bot ao servidor', url: obstacle.inviteUrl }} e repita o comando.`;
    case 'botForbidden':
      return rich`Não tenho permissão para escrever em ${channel}. Nas permissões do canal, libere Ver canal e Enviar mensagens para mim e repita o comando, ou escolha outro ${CANAL}.`;
    case 'userForbidden':
      return rich`Você não pode escrever em ${channel}, então não posso publicar lá por você. Escolha outro ${CANAL}.`;
  }
}

function postStatus({ postChannelId, postProblem, postPaused }: ServerSettings): Text {
  if (postChannelId === null) return 'nenhum.';
  const channel: Text = { type: 'channel', id: postChannelId };
  if (postProblem === 'channelGone') return 'parado, porque o canal não existe mais. Escolha outro.';
  if (postProblem !== null)
    return rich`parado, porque não tenho permissão para escrever em ${channel}. Permita Ver canal e Enviar mensagens e escolha-o de novo.`;
  return rich`${channel}, às 8h${postPaused && ', em pausa até alguém jogar'}.`;
}

function championStatus({ championRoleId, championProblem }: ServerSettings, request: Request): Text {
  if (championRoleId === null) return rich`nenhum. Escolha um em ${code('campeao')}.`;
  const problem =
    championProblem && rich` ${strong('Não consegui entregá-lo.')} ${explainRoleProblem(championProblem, request)}`;
  return rich`${{ type: 'role', id: championRoleId }}.${problem}`;
}

function editors({ editorRoleId }: ServerSettings): Text {
  return editorRoleId === null
    ? rich`quem gerencia o servidor. Inclua mais gente com ${code('cargo')}.`
    : rich`quem gerencia o servidor ou tem o cargo ${{ type: 'role', id: editorRoleId }}.`;
}

const changeButton = (label: string, args: Record<string, string | number>): Button => ({
  label,
  call: call('servidor', args),
});

/** A class on the page has no channels or roles, and can be renamed or deleted. */
function settingsMessage(request: Request, server: ServerSettings, saved: boolean): Message {
  const { id, timeZone, ownWordsOnly, editorsHostOnly, filter, season, postChannelId, championRoleId, editorRoleId } =
    server;
  const isClass = id.startsWith(GUESTS_SERVER);
  const [allow, restrict] = isClass
    ? ['Deixar alunos abrirem', 'Não deixar alunos abrirem']
    : ['Liberar desafios', 'Restringir desafios'];
  return {
    address: call('servidor'),
    blocks: stack(
      heading(`Ajustes ${isClass ? 'da turma' : 'do servidor'}${saved ? ' salvos' : ''}`),
      paragraph(
        rich`${strong('Fuso horário')}: ${timeZone}.`,
        !isClass && rich`${strong('Canal do dia')}: ${postStatus(server)}`,
        request.discord && rich`${strong('Cargo dos campeões')}: ${championStatus(server, request)}`,
        rich`${strong('Palavras sorteadas')}: ${ownWordsOnly ? 'só as próprias, inclusive nos jogos do dia' : 'as próprias e as do Verbete'}.`,
        rich`${strong(isClass ? 'Atividades e jogos ao vivo' : 'Desafios e disputas')}: ${editorsHostOnly ? rich`só ${EDITOR} abre` : 'qualquer pessoa abre'}.`,
        rich`${strong('Filtro de palavrões')}: ${filter ? 'ligado' : 'desligado'}.${isClass && ' Nos nomes, ele vale sempre.'}`,
        rich`${strong('Temporada')}: ${season}.`,
        !isClass && rich`${strong('Editores')}: ${editors(server)}`,
      ),
      editorRoleId !== null &&
        aside(
          rich`Para o cargo ver ${code('/dicionario')}, ${code('/relatorio')} e ${code('/membro')}, libere-os também em Configurações do servidor, Integrações, Verbete.`,
        ),
    ),
    channelPicker: channelPicker(postChannelId === null ? 'Escolher o canal do dia' : 'Trocar o canal do dia'),
    buttons: present<Button>(
      changeButton(ownWordsOnly ? 'Sortear todas' : 'Sortear só as próprias', {
        fonte: ownWordsOnly ? 'todas' : 'servidor',
      }),
      changeButton(editorsHostOnly ? allow : restrict, {
        desafios: editorsHostOnly ? 'todos' : 'editores',
      }),
      changeButton(filter ? 'Desligar filtro' : 'Ligar filtro', { filtro: filter ? 'nao' : 'sim' }),
      isClass && changeButton('Mudar o fuso', WITH_OPTIONS),
      timeZone !== DEFAULT_TIME_ZONE && changeButton('Voltar ao fuso padrão', { fuso: DEFAULT_TIME_ZONE }),
      postChannelId !== null && changeButton('Desligar o canal do dia', { acao: 'sem-canal' }),
      championRoleId !== null && changeButton('Desligar o cargo dos campeões', { acao: 'sem-campeao' }),
      editorRoleId !== null && changeButton('Desligar o cargo dos editores', { acao: 'sem-cargo' }),
      changeButton('Nova temporada', { acao: 'temporada', atual: season }),
      isClass && { ...pageButton('dicionario remover'), label: 'Tirar palavra dos sorteios' },
      isClass && { label: 'Renomear a turma', call: call('turma', { acao: 'renomear' }) },
      isClass && { label: 'Apagar a turma', style: 'danger', call: call('turma', { acao: 'apagar' }) },
    ),
  };
}

interface Asked {
  readonly zone?: string;
  readonly channelId?: string;
  readonly roleId?: string;
  readonly championRoleId?: string;
  readonly source?: 'todas' | 'servidor';
  readonly hosts?: 'todos' | 'editores';
  readonly filter?: boolean;
  readonly memberId?: string;
}

async function checkRoles({ request }: Context, server: ServerSettings, changes: ServerChanges): Promise<void> {
  const { discord } = request;
  if (changes.championRoleId && !discord) throw new Refusal('Só o Discord tem cargos. Nenhum ajuste foi alterado.');
  const isShared = server.championRoleId !== null && server.championRoleId === server.editorRoleId;
  const problem = isShared
    ? 'editors'
    : changes.championRoleId && discord && (await roleProblem(discord.roles, server));
  if (problem) throw new Refusal(rich`${explainRoleProblem(problem, request)} Nenhum ajuste foi alterado.`);
}

export async function saveSettings(context: Context, changes: ServerChanges): Promise<Reply> {
  const { db, request } = context;
  const { serverId, at } = request;
  const before = await loadServer(db, serverId);
  if (Object.keys(changes).length === 0) return inPlace(settingsMessage(request, before, false));

  const server = { ...before, ...changes };
  await checkRoles(context, server, changes);
  const { timeZone } = server;
  const hasMornings = ({ postChannelId, championRoleId }: ServerSettings): boolean =>
    (postChannelId ?? championRoleId) !== null;
  const following: ServerChanges = {
    ...(!hasMornings(before) && { lastMonth: lastEndedMonth(at, timeZone) }),
    ...((hasMornings(server) !== hasMornings(before) || timeZone !== before.timeZone) && {
      morningAt: hasMornings(server) ? at : null,
    }),
    ...(changes.postChannelId && { postChosenOn: dayOf(at, timeZone), postPaused: false }),
    ...('championRoleId' in changes && { championProblem: null, rolesDueAt: at }),
  };
  if (timeZone !== before.timeZone) {
    // A day's words are told once it has closed by the new clock, so no game may stay open by the old one.
    const today = dayOf(at, before.timeZone);
    for (const day of [addDays(today, -1), today]) await hastenDailies(db, serverId, day, dailyDeadline(day, timeZone));
  }
  const saved = await updateServer(db, serverId, { ...changes, ...following });
  if (changes.postChannelId) await queuePost(db, saved, { kind: 'day', subject: dayOf(at, timeZone) }, at);
  if (timeZone !== before.timeZone) await updateReminder(db, { serverId }, { dueAt: at });
  if ('postChannelId' in changes) await deleteOtherChannelsPosts(db, serverId, saved.postChannelId);
  return inPlace(settingsMessage(request, saved, true));
}

export function changeSettings(context: Context, { memberId, ...asked }: Asked): Promise<Reply> {
  if (memberId !== undefined) {
    if (Object.keys(asked).length === 0) return removeResults(context, { memberId, confirmed: false });
    throw new Refusal(
      rich`Use ${code('remover')} sozinho, e mude os outros ajustes em outro comando. Nada foi alterado.`,
    );
  }
  const { zone, channelId, roleId, championRoleId, source, hosts, filter } = asked;
  const { serverId, obstacle, user } = context.request;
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
    ...(channelId !== undefined && { postChannelId: channelId, postProblem: null }),
    ...(championRoleId !== undefined && { championRoleId, championRoleBy: user.id }),
    ...(roleId !== undefined && { editorRoleId: roleId }),
    ...(source !== undefined && { ownWordsOnly: source === 'servidor' }),
    ...(hosts !== undefined && { editorsHostOnly: hosts === 'editores' }),
    ...(filter !== undefined && { filter }),
  });
}
