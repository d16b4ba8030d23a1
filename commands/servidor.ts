import { DEFAULT_TIME_ZONE } from '../src/servers/settings.js';
import { nextRecapAt } from '../src/formats/daily/recap.js';
import { inPlace, type Reply } from '../src/screen/reply.js';
import type { Obstacle, Request } from '../src/screen/request.js';
import { loadServer, updateServer, type ServerChanges } from '../src/store/servers.js';
import type { Db } from '../src/store/store.js';
import { serverMessage } from '../src/servers/settings-view.js';
import { quote } from '../src/views/text.js';
import { Refusal, STALE_BUTTON, type Command } from './core/command.js';
import { findTimeZone } from '../src/servers/time-zones.js';

const CLEARED = new Map<string | undefined, ServerChanges>([
  ['fuso', { timeZone: DEFAULT_TIME_ZONE }],
  ['canal', { recapChannelId: null, recapProblem: null }],
  ['cargo', { editorRoleId: null }],
  ['fonte', { ownWordsOnly: false }],
]);

function explain(obstacle: Obstacle, channel: string): string {
  switch (obstacle.reason) {
    case 'botAbsent':
      return `Este servidor tem os meus comandos, mas eu não fui adicionado a ele, e por isso não consigo publicar o resumo. [Adicione o bot ao servidor](${obstacle.inviteUrl}) e repita o comando.`;
    case 'botForbidden':
      return `Não tenho permissão para escrever em ${channel}. Nas permissões do canal, libere Ver canal e Enviar mensagens para mim e repita o comando, ou escolha outro \`canal\`.`;
    case 'userForbidden':
      return `Você não pode escrever em ${channel}, então não posso publicar lá por você. Escolha outro \`canal\`.`;
  }
}

function changesAsked({ args: { fuso, canal, cargo, fonte }, serverId, obstacle }: Request): ServerChanges {
  if (canal !== undefined && obstacle)
    throw new Refusal(`${explain(obstacle, `<#${canal}>`)} Nenhum ajuste foi alterado.`);
  const timeZone = fuso === undefined ? undefined : findTimeZone(fuso);
  if (fuso !== undefined && !timeZone) {
    throw new Refusal(`Não conheço o fuso ${quote(fuso)}. Escolha uma das sugestões, como \`America/Manaus\`.`);
  }
  // The @everyone role has the server's own id.
  if (cargo === serverId)
    throw new Refusal('Com esse cargo, todo mundo veria as respostas. Escolha um cargo só dos editores.');
  return {
    ...(timeZone !== undefined && { timeZone }),
    ...(canal !== undefined && { recapChannelId: canal, recapProblem: null }),
    ...(cargo !== undefined && { editorRoleId: cargo }),
    ...(fonte !== undefined && { ownWordsOnly: fonte === 'servidor' }),
  };
}

async function change(db: Db, { serverId, at }: Request, changes: ServerChanges): Promise<Reply> {
  const server = await loadServer(db, serverId);
  if (Object.keys(changes).length === 0) return inPlace(serverMessage(server, false));

  const { recapChannelId, recapProblem, timeZone } = { ...server, ...changes };
  const recapAt = recapChannelId !== null && recapProblem === null ? nextRecapAt(at, timeZone) : null;
  const movesRecap = 'timeZone' in changes || 'recapChannelId' in changes;
  return inPlace(serverMessage(await updateServer(db, serverId, movesRecap ? { ...changes, recapAt } : changes), true));
}

export const servidor = {
  name: 'servidor',
  description: 'Os ajustes do Verbete neste servidor',
  access: 'managers',
  serverOnly: true,
  options: [
    { name: 'fuso', description: 'O fuso horário em que o dia vira', type: 'text', suggests: 'timeZones' },
    { name: 'canal', description: 'Onde publicar, às 8h, o resumo da palavra de ontem', type: 'channel' },
    { name: 'cargo', description: 'O cargo dos editores, que cuidam do dicionário', type: 'role' },
    {
      name: 'fonte',
      description: 'De onde sortear as palavras',
      type: 'text',
      choices: { todas: 'todas', servidor: 'só as do servidor' },
    },
  ],

  run: (db, request) => change(db, request, changesAsked(request)),

  actions: {
    limpar(db, request) {
      const changes = CLEARED.get(request.args.ajuste);
      if (!changes) throw new Refusal(STALE_BUTTON);
      return change(db, request, changes);
    },
  },
} satisfies Command;
