import { DEFAULT_TIME_ZONE, type ServerSettings } from './settings.js';
import { call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import { lines, plain, present } from '../views/text.js';

function recapStatus({ recapChannelId, recapProblem }: ServerSettings): string {
  if (recapChannelId === null) return 'desligado. Escolha um `canal` para receber às 8h o resumo da palavra de ontem.';
  const channel = `<#${recapChannelId}>`;
  if (recapProblem === null) return `às 8h, em ${channel}.`;
  return recapProblem === 'channelGone'
    ? 'parado, porque o canal não existe mais. Escolha outro `canal`.'
    : `parado, porque não tenho permissão para escrever em ${channel}. Permita Ver canal e Enviar mensagens e escolha o \`canal\` de novo.`;
}

function editors({ editorRoleId }: ServerSettings): string {
  if (editorRoleId === null)
    return 'quem tem a permissão Gerenciar servidor. Use `cargo` para incluir os professores, por exemplo.';
  return lines(
    `quem tem a permissão Gerenciar servidor ou o cargo <@&${editorRoleId}>.`,
    '-# Para o cargo ver `/dicionario` e `/relatorio`, libere-os também em Configurações do servidor, Integrações, Verbete.',
  );
}

export function serverMessage(server: ServerSettings, saved: boolean): Message {
  const clear = (label: string, ajuste: string): Button => ({
    label,
    call: call('servidor', { acao: 'limpar', ajuste }),
  });
  return {
    blocks: [
      `### Ajustes do servidor${saved ? ' salvos' : ''}`,
      lines(
        `**Fuso horário**: ${plain(server.timeZone)}. A palavra do dia muda à meia-noite.`,
        `**Resumo diário**: ${recapStatus(server)}`,
        `**Fonte das palavras**: ${server.ownWordsOnly ? 'só as do servidor' : 'todas, as do Verbete e as do servidor'}.`,
        `**Editores**: ${editors(server)}`,
      ),
    ],
    buttons: present(
      server.timeZone !== DEFAULT_TIME_ZONE && clear('Voltar ao fuso padrão', 'fuso'),
      server.recapChannelId !== null && clear('Desligar resumo', 'canal'),
      server.ownWordsOnly && clear('Usar todas as palavras', 'fonte'),
      server.editorRoleId !== null && clear('Remover cargo', 'cargo'),
    ),
  };
}
