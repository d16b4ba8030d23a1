import type { Context } from '../app/context.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import type { GameKind } from '../games/kind.js';
import { MISS_COST, WIN_POINTS } from '../games/rules.js';
import { setupOf } from '../play/setup.js';
import { RANKING_RULE } from '../scores/results.js';
import { heading, paragraph, type Block } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Button, Reply } from '../screen/reply.js';
import { code, present, rich } from '../screen/text.js';
import { loadPreferences } from '../store/preferences.js';
import { isEditor } from './access.js';

const TITLE = heading('Verbete: jogos de palavras');

const button = (label: string, command: string, acao?: string): Button => ({ label, call: call(command, { acao }) });

function howToPlay({
  name,
  view: {
    howToPlay: [summary, ...example],
  },
}: GameKind): Block[] {
  return [paragraph(rich`${code(`/${name}`)}: ${summary}`), ...example];
}

/** One for each free mode, the usual one first. */
function playButtons(kind: GameKind, inServer: boolean): Button[] {
  return Object.entries(kind.modes).flatMap(([modo, mode]) => {
    const { variant, audience, format } = setupOf(kind, mode);
    if (!format.isFree || (audience.isCrowd && !inServer)) return [];
    return { label: audience.title(variant.label), style: 'primary', call: call(kind.name, { modo }) };
  });
}

export async function showHelp(context: Context): Promise<Reply> {
  const { db, kinds, request } = context;
  const [{ visual }, editor] = await Promise.all([loadPreferences(db, request.user.id), isEditor(context)]);
  const inServer = !request.direct;
  const blocks = [
    TITLE,
    paragraph(rich`${code('/diaria')}: os jogos do dia, iguais para todo o servidor.`),
    ...kinds.flatMap(howToPlay),
    paragraph(
      `Acentos não contam. Cada vitória vale ${WIN_POINTS} pontos, menos ${MISS_COST} por erro.`,
      RANKING_RULE,
      inServer &&
        rich`Jogue em grupo com ${code('modo:canal')}, ao vivo com ${code('/disputa')}, ou proponha as mesmas palavras a todos com ${code('/desafio')}.`,
      editor &&
        rich`Traga as suas palavras com ${code('/dicionario add')}, ou uma planilha inteira com ${code('/dicionario importar')}.`,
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
  return { message: { blocks, buttons, visual } };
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
