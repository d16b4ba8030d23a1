import type { Context } from '../access/context.js';
import { isEditor } from '../access/rights.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import type { GameKind } from '../games/kind.js';
import { MISS_COST, WIN_POINTS } from '../games/rules.js';
import { setupOf } from '../play/load.js';
import { RANKING_RULE } from '../play/points.js';
import { type Block, heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Button, Reply } from '../screen/reply.js';
import { code, plain, present, rich } from '../screen/text.js';
import { mention, pageName } from '../screen/wording.js';
import { loadPreferences } from '../store/servers.js';

const TITLE = heading('Verbete: jogos de palavras');

const button = (label: string, command: string, acao?: string): Button => ({ label, call: call(command, { acao }) });

function howToPlay({
  name,
  view: {
    howToPlay: [summary, ...example],
  },
}: GameKind): Block[] {
  return [paragraph(rich`${mention(name)}: ${summary}`), ...example];
}

/** One for each free mode, the usual one first. */
function playButtons(kind: GameKind, inServer: boolean): Button[] {
  return Object.entries(kind.modes).flatMap(([modo, mode]) => {
    const { variant, audience, format } = setupOf(kind, mode);
    if (!format.isFree || (audience.isCrowd && !inServer)) return [];
    return { label: plain(audience.title(variant.label)), style: 'primary', call: call(kind.name, { modo }) };
  });
}

export async function showHelp(context: Context): Promise<Reply> {
  const { db, kinds, request } = context;
  const [{ visual }, editor] = await Promise.all([loadPreferences(db, request.user.id), isEditor(context)]);
  const inServer = !request.direct;
  const blocks = [
    request.web ? heading(pageName('ajuda')) : TITLE,
    paragraph(rich`${mention('diaria')}: iguais para todo mundo, com palavras novas à meia-noite.`),
    ...kinds.flatMap(howToPlay),
    paragraph(
      `Acentos não contam. Cada vitória vale ${WIN_POINTS} pontos, menos ${MISS_COST} por erro.`,
      RANKING_RULE,
      inServer &&
        !request.web &&
        rich`Jogue em grupo com ${code('modo:canal')}, ao vivo com ${mention('disputa')}, ou proponha as mesmas palavras a todos com ${mention('desafio')}.`,
      editor &&
        rich`Traga as suas palavras com ${mention('dicionario add')}, ou uma planilha inteira com ${mention('dicionario importar')}.`,
    ),
  ];
  const buttons = present(
    DAILIES_BUTTON,
    ...kinds.flatMap((kind) => playButtons(kind, inServer)),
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
  // The page's own start has all these.
  return { message: { blocks, buttons: request.web ? [] : buttons, visual } };
}

/** For a front end that opens with no command typed. */
export function showMenu({ kinds }: Context): Reply {
  const buttons = [
    DAILIES_BUTTON,
    ...kinds.flatMap((kind) => playButtons(kind, false).slice(0, 1)),
    button('Ver desafios', 'desafio', 'listar'),
    button('Ajuda e mais opções', 'ajuda'),
  ];
  return { message: { blocks: [TITLE], buttons } };
}
