import { isEditor } from '../access/rights.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import { freeModes } from '../formats/index.js';
import type { GameKind } from '../games/kind.js';
import { staleButton } from '../handler/refusal.js';
import type { AppContext, OpenSetup } from '../play/model.js';
import { RANKING_RULE, WIN_RULE } from '../play/points.js';
import { type Block, heading, paragraph, type Visual } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, inPlace, type Reply } from '../screen/reply.js';
import { present, rich, type Text } from '../screen/text.js';
import { mention } from '../screen/wording.js';
import { loadPreferences } from '../store/servers.js';

const button = (label: string, command: string, acao?: string): Button => ({ label, call: call(command, { acao }) });

/** Leads to a command. The page leaves these out, since its first screen has them all. */
const shortcut = (label: string, command: string, acao?: string): Button => ({
  ...button(label, command, acao),
  use: 'invite',
});

const playButton = ({ kind, variant, audience, modo }: OpenSetup & { modo: string }): Button => ({
  label: audience.title(variant.label),
  use: 'invite',
  call: call(kind.name, { modo }),
});

function gameLine({ name, description, variants: [{ pitch = description }] }: GameKind): Text {
  return rich`${mention(name)}: ${pitch.replace(/^./, (initial) => initial.toLowerCase())}`;
}

export async function showHelp(context: AppContext): Promise<Reply> {
  const { kinds, request } = context;
  return inPlace({
    blocks: [
      heading('Como jogar o Verbete'),
      paragraph(rich`Comece por ${mention('diaria')}: palavras novas todo dia, iguais para todo mundo.`),
      paragraph(...kinds.map(gameLine), rich`${mention('revisar')}: aprenda as palavras que você errou.`),
    ],
    buttons: present<Button>(
      { ...DAILIES_BUTTON, use: 'invite' },
      !request.direct && shortcut('Em grupo', 'ajuda', 'grupo'),
      button('Pontos', 'ajuda', 'pontos'),
      ...kinds.map(({ name, variants: [{ label }] }) => ({
        label: `Como jogar ${label}`,
        call: call('ajuda', { acao: 'jogo', jogo: name }),
      })),
      shortcut('Significado', 'significado'),
      shortcut('Preferências', 'preferencias'),
      (await isEditor(context)) && shortcut('Palavras e ajustes', 'ajuda', 'editores'),
    ),
  });
}

/** One page of the help. Its first shortcut is what to do next. */
function topic(title: string, blocks: readonly Block[], shortcuts: readonly Button[], visual?: Visual): Reply {
  const buttons = shortcuts.map((one, index): Button => (index === 0 ? { ...one, style: 'primary' } : one));
  return inPlace({ blocks: [heading(title), ...blocks], buttons: [...buttons, button('Voltar', 'ajuda')], visual });
}

export async function showGameHelp({ db, kinds, request }: AppContext, { name }: { name: string }): Promise<Reply> {
  const kind = kinds.find((candidate) => candidate.name === name);
  if (!kind) throw staleButton();
  const [summary, ...example] = kind.view.howToPlay;
  const modes = freeModes([kind]).filter(({ audience }) => !request.direct || !audience.isCrowd);
  const buttons = modes.map(playButton).map((one, index) => (index === 0 ? { ...one, label: 'Jogar' } : one));
  const { visual } = await loadPreferences(db, request.user.id);
  return topic(`Como jogar ${kind.variants[0].label}`, [paragraph(summary), ...example], buttons, visual);
}

export function showGroupHelp({ kinds }: AppContext): Reply {
  const ways = paragraph(
    rich`${mention('disputa')}: todo mundo na mesma palavra, ao vivo, com pódio.`,
    rich`${mention('desafio')}: as mesmas palavras para todos, cada um no seu tempo.`,
    'Ou joguem juntos, num tabuleiro só.',
  );
  const buttons = [
    shortcut('Abrir disputa', 'disputa'),
    shortcut('Criar desafio', 'desafio'),
    ...freeModes(kinds)
      .filter(({ audience }) => audience.isCrowd)
      .map(playButton),
    shortcut('Ver desafios', 'desafio', 'listar'),
  ];
  return topic('Jogar em grupo', [ways], buttons);
}

export function showPointsHelp(): Reply {
  const buttons = [shortcut('Minha pontuação', 'stats'), shortcut('Ranking', 'ranking')];
  return topic('Pontos', [paragraph(WIN_RULE, RANKING_RULE)], buttons);
}

/** Each of these commands checks who may use it. */
export function showEditorsHelp({ request: { direct, manager, discord } }: AppContext): Reply {
  const words = rich`Traga as suas palavras com ${mention('dicionario add')}, ou uma planilha inteira com ${mention('dicionario importar')}.`;
  const printing = rich`Para uma atividade em papel, use ${mention('imprimir')}.`;
  const buttons = present(
    shortcut('Adicionar palavras', 'dicionario', 'add'),
    shortcut('Listar palavras', 'dicionario', 'listar'),
    manager && !direct && shortcut('Servidor', 'servidor'),
    shortcut('Editar palavra', 'dicionario', 'editar'),
    shortcut('Remover palavra', 'dicionario', 'remover'),
    shortcut('Exportar palavras', 'dicionario', 'exportar'),
    !direct && shortcut('Relatório', 'relatorio'),
  );
  const moderation =
    discord && !direct && rich`Para anular um resultado ou tirar alguém do ranking, use ${mention('membro')}.`;
  return topic('Palavras e ajustes', [paragraph(words, printing, moderation)], buttons);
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
