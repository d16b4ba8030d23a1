import { aside, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import type { Obstacle } from '../screen/request.js';
import { code, present, rich, strong, type Text } from '../screen/text.js';
import { DEFAULT_TIME_ZONE, type ServerSettings } from './settings.js';

const CANAL = code('canal');

export function explainObstacle(obstacle: Obstacle, channelId: string): Text {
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

export function serverMessage(server: ServerSettings, saved: boolean): Message {
  const clear = (label: string, ajuste: string): Button => ({
    label,
    call: call('servidor', { acao: 'limpar', ajuste }),
  });
  return {
    blocks: stack(
      heading(`Ajustes do servidor${saved ? ' salvos' : ''}`),
      paragraph(
        rich`${strong('Fuso horário')}: ${server.timeZone}. Os jogos do dia mudam à meia-noite.`,
        rich`${strong('Resumo diário')}: ${recapStatus(server)}`,
        rich`${strong('Fonte das palavras')}: ${server.ownWordsOnly ? 'só as do servidor' : 'todas, as do Verbete e as do servidor'}.`,
        rich`${strong('Desafios e disputas')}: ${server.editorsHostOnly ? 'só os editores abrem' : 'qualquer pessoa abre'}.`,
        rich`${strong('Filtro de palavrões')}: ${server.filter ? 'ligado' : 'desligado'}.`,
        rich`${strong('Temporada')}: ${server.season}.`,
        rich`${strong('Editores')}: ${editors(server)}`,
      ),
      server.editorRoleId !== null &&
        aside(
          rich`Para o cargo ver ${code('/dicionario')} e ${code('/relatorio')}, libere-os também em Configurações do servidor, Integrações, Verbete.`,
        ),
    ),
    buttons: present(
      server.timeZone !== DEFAULT_TIME_ZONE && clear('Voltar ao fuso padrão', 'fuso'),
      server.recapChannelId !== null && clear('Desligar resumo', 'canal'),
      server.ownWordsOnly && clear('Usar todas as palavras', 'fonte'),
      server.editorsHostOnly && clear('Liberar desafios', 'desafios'),
      !server.filter && clear('Ligar filtro', 'filtro'),
      server.editorRoleId !== null && clear('Remover cargo', 'cargo'),
      { label: 'Nova temporada', call: call('servidor', { acao: 'temporada', atual: server.season }) },
    ),
  };
}
