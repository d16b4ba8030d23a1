import { MISS_COST, WIN_POINTS } from '../games/rules.js';
import type { Visual } from './settings.js';
import { call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import type { GameView } from '../games/view.js';
import { lines, present } from '../views/text.js';

export interface Reader {
  readonly visual: Visual;
  readonly editor: boolean;
  readonly manager: boolean;
  /** Not in a direct message. */
  readonly inServer: boolean;
}

export function helpMessage(games: readonly { name: string; view: GameView }[], reader: Reader): Message {
  const { visual, editor, manager, inServer } = reader;
  const button = (label: string, command: string, acao?: string): Button => ({ label, call: call(command, { acao }) });
  const playButtons = games.flatMap(({ name, view }) =>
    view.modes
      .filter(([mode]) => inServer || mode !== 'canal')
      .map(([modo, label]): Button => ({ label, style: 'primary', call: call(name, { modo }) })),
  );
  return {
    blocks: present(
      '### Verbete: jogos de palavras',
      ...games.map(({ name, view }) => `\`/${name}\`: ${view.howToPlay(visual)}`),
      lines(
        `Acentos não contam. Cada vitória vale ${WIN_POINTS} pontos, menos ${MISS_COST} por erro.`,
        inServer && 'Jogue em grupo com `modo:canal` ou proponha as mesmas palavras a todos com `/desafio`.',
        editor && 'Traga as suas palavras com `/dicionario add`, ou uma planilha inteira com `/dicionario importar`.',
      ),
    ),
    buttons: present(
      ...playButtons,
      inServer && button('Ver desafios', 'desafio', 'listar'),
      inServer && button('Criar desafio', 'desafio'),
      button('Minha pontuação', 'stats'),
      button('Ranking', 'ranking'),
      button('Significado', 'significado'),
      button('Preferências', 'preferencias'),
      editor && button('Adicionar palavras', 'dicionario', 'add'),
      editor && button('Listar palavras', 'dicionario', 'listar'),
      editor && button('Editar palavra', 'dicionario', 'editar'),
      editor && button('Remover palavra', 'dicionario', 'remover'),
      editor && button('Exportar palavras', 'dicionario', 'exportar'),
      editor && inServer && button('Relatório', 'relatorio'),
      manager && inServer && button('Servidor', 'servidor'),
    ),
  };
}
