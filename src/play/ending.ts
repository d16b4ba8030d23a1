// How a game ended, what its words mean, and what it scored.
import { wordsOf } from '../games/rules.js';
import { effort, usualReveal } from '../games/view.js';
import { aside, type Block, news, stack } from '../screen/blocks.js';
import { joined, present, rich, strong, type Text } from '../screen/text.js';
import { count, duration, list } from '../screen/wording.js';
import { FREE_POINTS_A_DAY, type StoredResult } from '../store/results.js';
import { entryLine } from '../words/entry.js';
import type { Ending, ShownGame } from './model.js';
import { totalsOf, UNRANKED_POOL } from './points.js';

/** How long it took, for a game that tells. One that ran out of time has nothing to tell. */
export function timeLine({ kind, startedAt, endedAt, stop }: ShownGame): string | false {
  const isTold = kind.view.isTimed === true && endedAt !== null && stop !== 'timedOut';
  return isTold && `Tempo: ${duration(endedAt.getTime() - startedAt.getTime())}.`;
}

function verdict({ kind: { view }, audience: { says }, options, revealed, withheld }: ShownGame, ending: Ending): Text {
  const { outcome } = ending;
  if (outcome === 'won') return strong(view.victory ?? `${says.won} ${effort(view, ending)}!`);
  const timedOut = options.seconds === undefined ? says.idle : 'O tempo acabou.';
  const how = outcome === 'gaveUp' ? says.gaveUp : outcome === 'timedOut' ? timedOut : 'Não foi desta vez.';
  const achieved = view.achieved && ending.tries > ending.misses && `${says.won} ${effort(view, ending)}.`;
  return joined(
    ' ',
    strong(how),
    achieved,
    withheld ?? (!view.review && (view.reveal ?? usualReveal)(wordsOf(revealed))),
  );
}

interface Scoring {
  /** The results of its player, or of its crowd in it. */
  readonly history: readonly StoredResult[];
  readonly total: string | undefined;
  readonly bonus: number;
}

function score(
  { audience }: ShownGame,
  { points, whyUnscored, winners }: Ending,
  { history, total, bonus }: Scoring,
): Text[] {
  const names = list(winners.map(({ name }) => strong(name)));
  if (whyUnscored !== undefined) return present(winners.length > 0 && rich`Vitória de ${names}.`, whyUnscored);
  if (winners.length > 0)
    return [rich`Vitória de ${names}: +${points} pontos${winners.length > 1 && ' para cada um'}.`];
  if (audience.isCrowd) return [];
  const won = points > 0 ? strong(`+${points} pontos`) : '0 pontos';
  const soFar = total ?? `Seu total: ${count(totalsOf(history).points, 'ponto')}.`;
  return [rich`${won}${bonus > 0 && ` (${bonus} de bônus)`}. ${soFar}`];
}

/** Why the ranking did not take all of the points, if so. */
function shortfall(game: ShownGame, { points, winners }: Ending, { history }: Scoring): Text | false {
  const short = history.filter(({ gameId, rankedPoints }) => gameId === game.id && rankedPoints < points);
  if (!short[0]) return false;
  if (game.format.countsAs(game).ranking === 'never') return UNRANKED_POOL;

  const rule = `As partidas livres somam até ${FREE_POINTS_A_DAY} pontos por dia no ranking`;
  const capped = winners.filter(({ id }) => short.some(({ userId }) => userId === id)).map(({ name }) => name);
  if (capped.length > 0)
    return rich`${rule}, e ${list(capped, 200)} já ${capped.length > 1 ? 'chegaram' : 'chegou'} lá.`;
  return `${rule}, então ${short[0].rankedPoints > 0 ? `desta contam só ${short[0].rankedPoints}` : 'esta não conta nele'}.`;
}

export function endingBlocks(game: ShownGame, ending: Ending, scoring: Scoring): Block[] {
  if (ending.whyVoid !== undefined) return [news(`${ending.whyVoid}: ela não conta nas estatísticas.`)];
  const meanings = (game.kind.view.review ? [] : game.revealed)
    .filter(({ clue }) => ending.outcome === 'won' || clue !== null)
    .map(({ word, clue }) => entryLine({ word, clue }));
  const unranked = shortfall(game, ending, scoring);
  return stack(
    news(verdict(game, ending), timeLine(game), ...meanings, ...score(game, ending, scoring)),
    unranked !== false && aside(unranked),
    game.kind.view.review?.(game.board),
  );
}
