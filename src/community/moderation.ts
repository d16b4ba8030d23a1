// `/membro`: a member's recent results, and what an editor can do about them. Each step can be undone.

import type { Context } from '../access/context.js';
import { showShortDay } from '../base/calendar.js';
import { type GameKind, type GameVariant, variantsOf } from '../games/kind.js';
import { NOBODY } from '../games/rules.js';
import { effort } from '../games/view.js';
import type { AppContext } from '../play/model.js';
import { heading, paragraph, stack, warning } from '../screen/blocks.js';
import { type Call, call } from '../screen/call.js';
import { pageButtons } from '../screen/paging.js';
import { type Button, inPlace, type Reply } from '../screen/reply.js';
import { present, rich, strong, type Text } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { loadMemberName, loadRestrictions, type Restrictions } from '../store/members.js';
import { loadServer } from '../store/servers.js';
import { loadRecentResults, restrict, setStruck } from '../store/voiding.js';
import { rankedGames } from './ranking.js';

const RESULTS_A_PAGE = 8;

interface Asked {
  readonly memberId: string;
  readonly page: number;
}

type Row = Awaited<ReturnType<typeof loadRecentResults>>[number];

const memberCall = (membro: string, args: Record<string, string | number> = {}): Call =>
  call('membro', { membro, ...args });

const gameOf = (kinds: readonly GameKind[], { game }: Row): GameVariant | undefined =>
  variantsOf(kinds).find(({ variant }) => [variant.name, variant.daily?.name].includes(game));

function labelOf(kinds: readonly GameKind[], result: Row): string {
  const label = rankedGames(kinds).find(({ name }) => name === result.game)?.label ?? result.game;
  return `${showShortDay(result.day)}, ${label}`;
}

/** It never shows a word, which an editor may be yet to play for. */
function resultLine(kinds: readonly GameKind[], result: Row): Text {
  const { won, tries, points, struck } = result;
  const { kind, variant } = gameOf(kinds, result) ?? {};
  // Where a clue tells the word, getting it at once says nothing.
  const isFirstGuess = won && tries === variant?.words && !kind?.asksInTurn && !kind?.rules.wholeList;
  const how = isFirstGuess ? strong('de primeira') : kind && effort(kind.view, result);
  const outcome = won ? rich`${how}, ${count(points, 'ponto')}` : 'não acertou';
  return rich`${labelOf(kinds, result)}: ${outcome}${struck && rich` (${strong('anulado')})`}`;
}

const resultsOn = ({ db, request }: Context, { memberId, page }: Asked): Promise<Row[]> =>
  loadRecentResults(db, request.serverId, memberId, (page - 1) * RESULTS_A_PAGE, RESULTS_A_PAGE + 1);

export async function showMember(context: AppContext, asked: Asked): Promise<Reply> {
  const {
    db,
    kinds,
    request: { serverId },
  } = context;
  const { memberId, page } = asked;
  const [results, name = NOBODY.name, { isUnranked, isMuted }] = await Promise.all([
    resultsOn(context, asked),
    loadMemberName(db, serverId, memberId),
    loadRestrictions(db, serverId, memberId),
  ]);
  const lines = results.slice(0, RESULTS_A_PAGE).map((result) => resultLine(kinds, result));
  const change = (label: string, args: Record<string, string>): Button => ({
    label,
    call: memberCall(memberId, { acao: 'restringir', ...args }),
  });
  return inPlace({
    blocks: stack(
      heading(name === NOBODY.name ? 'Resultados recentes' : `Resultados de ${name}`),
      paragraph(...lines, lines.length === 0 && 'Essa pessoa não tem resultados por aqui.'),
      isUnranked && warning('Está fora do ranking. Os pontos ficam guardados, para o caso de voltar.'),
      isMuted && warning('Não pode compartilhar, publicar nem abrir jogos no canal, a não ser que vire editor.'),
    ),
    buttons: present<Button>(
      lines.length > 0 && { label: 'Anular ou devolver', call: memberCall(memberId, { acao: 'anular', pagina: page }) },
      change(isUnranked ? 'Devolver ao ranking' : 'Tirar do ranking', { fora: isUnranked ? 'nao' : 'sim' }),
      change(isMuted ? 'Deixar publicar' : 'Impedir de publicar', { mudo: isMuted ? 'nao' : 'sim' }),
      ...pageButtons(memberCall(memberId), page, results.length > RESULTS_A_PAGE),
    ),
  });
}

export async function restrictMember(
  context: AppContext,
  { memberId, ...changes }: { memberId: string } & Partial<Restrictions>,
): Promise<Reply> {
  const { id } = await loadServer(context.db, context.request.serverId);
  await restrict(context.db, id, memberId, changes);
  return showMember(context, { memberId, page: 1 });
}

/** `choice` is a game's id after a sign: `-` voids its result, and `+` takes that back. Without one, it asks. */
export async function strikeResult(
  context: AppContext,
  { choice, ...asked }: Asked & { choice: string },
): Promise<Reply> {
  const {
    db,
    kinds,
    request: { serverId },
  } = context;
  if (choice !== '') {
    await setStruck(db, { serverId, userId: asked.memberId, gameId: choice.slice(1) }, choice.startsWith('-'));
    return showMember(context, asked);
  }
  const results = (await resultsOn(context, asked)).slice(0, RESULTS_A_PAGE);
  if (results.length === 0) return showMember(context, asked);
  const choices = results.map((result) => {
    const [sign, verb] = result.struck ? ['+', 'Devolver'] : ['-', 'Anular'];
    return [sign + result.gameId, `${verb}: ${labelOf(kinds, result)}, ${count(result.points, 'ponto')}`] as const;
  });
  return {
    form: {
      title: 'Anular ou devolver um resultado',
      submit: 'Confirmar',
      call: memberCall(asked.memberId, { acao: 'anular', pagina: asked.page }),
      blocks: [
        paragraph('Um resultado anulado sai das estatísticas e do ranking. O placar e a nota de um desafio não mudam.'),
      ],
      fields: [{ name: 'resultado', label: 'O que fazer', choices: Object.fromEntries(choices) }],
    },
  };
}
