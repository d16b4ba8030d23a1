import { isEditor } from '../access/rights.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import { freeModes } from '../formats/index.js';
import type { GameKind } from '../games/kind.js';
import { MISS_COST, WIN_POINTS } from '../games/rules.js';
import type { AppContext, OpenSetup } from '../play/model.js';
import { RANKING_RULE } from '../play/points.js';
import { type Block, heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Button, Reply } from '../screen/reply.js';
import { present, rich } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadPreferences } from '../store/servers.js';

const button = (label: string, command: string, acao?: string): Button => ({ label, call: call(command, { acao }) });

function howToPlay({ name, view }: GameKind): Block[] {
  const [summary, ...example] = view.howToPlay;
  return [paragraph(rich`${mention(name)}: ${summary}`), ...example];
}

const playButton = ({ kind, variant, audience, modo }: OpenSetup & { modo: string }): Button => ({
  label: audience.title(variant.label),
  style: 'primary',
  call: call(kind.name, { modo }),
});

export async function showHelp(context: AppContext): Promise<Reply> {
  const { db, kinds, request } = context;
  const [{ visual }, editor] = await Promise.all([loadPreferences(db, request.user.id), isEditor(context)]);
  const inServer = !request.direct;
  const blocks = [
    heading('Como jogar o Verbete'),
    paragraph(rich`${mention('diaria')}: iguais para todo mundo, com palavras novas à meia-noite.`),
    ...kinds.flatMap(howToPlay),
    paragraph(
      `Acentos não contam. Cada vitória vale ${WIN_POINTS} pontos, menos ${MISS_COST} por erro.`,
      RANKING_RULE,
      inServer &&
        rich`Jogue em grupo num tabuleiro só, ao vivo com ${mention('disputa')}, ou proponha as mesmas palavras a todos com ${mention('desafio')}.`,
      editor &&
        rich`Traga as suas palavras com ${mention('dicionario add')}, ou uma planilha inteira com ${mention('dicionario importar')}.`,
    ),
  ];
  const buttons = present<Button>(
    DAILIES_BUTTON,
    ...freeModes(kinds)
      .filter(({ audience }) => inServer || !audience.isCrowd)
      .map(playButton),
    inServer && button('Abrir disputa', 'disputa'),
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
    request.manager && inServer && button('Servidor', 'servidor'),
  );
  return { message: { blocks, buttons: buttons.map((one) => ({ ...one, use: 'invite' })), visual } };
}

/** For a front end that opens with no command typed. */
export function showMenu({ kinds }: AppContext): Reply {
  const buttons = [
    DAILIES_BUTTON,
    ...kinds.flatMap((kind) => freeModes([kind]).slice(0, 1)).map(playButton),
    button('Ver desafios', 'desafio', 'listar'),
    button('Ajuda e mais opções', 'ajuda'),
  ];
  return { message: { blocks: [heading('Verbete: jogos de palavras')], buttons } };
}
