import { winPoints } from '../games/rules.js';
import { effort, usualReveal } from '../games/view.js';
import { aside, type Block, news, stack } from '../screen/blocks.js';
import { present, rich, strong, type Text } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import { FREE_POINTS_A_DAY, type StoredResult } from '../store/results.js';
import { entryLine } from '../words/entry.js';
import type { Ending, Finale, Scene } from './game.js';
import { totalsOf, UNRANKED_POOL } from './points.js';

const VOID_ENDINGS: Readonly<Partial<Record<Ending, string>>> = {
  gaveUp: 'Partida cancelada antes do primeiro chute',
  timedOut: 'A rodada terminou sem nenhum chute seu',
  suspended: 'Esta rodada foi anulada',
  voided: 'Esta rodada foi anulada',
};

function verdict({ kind: { view }, audience: { isCrowd }, options }: Scene, finale: Finale): Text {
  const reveal = view.reveal?.bind(view) ?? usualReveal;
  const words = finale.secrets.map(({ word }) => word);
  const defeat = (how: string): Text => rich`${strong(how)} ${finale.withheld ?? reveal(words)}`;
  switch (finale.ending) {
    case 'won':
      return strong(
        view.victory?.(finale) ?? `${isCrowd ? 'Resposta certa' : 'Você acertou'} ${effort(finale, view.measure)}!`,
      );
    case 'lost':
    case 'suspended':
    case 'voided':
      return defeat('Não foi desta vez.');
    case 'gaveUp':
      return defeat(isCrowd ? 'Partida encerrada.' : 'Você desistiu.');
    case 'timedOut':
      return defeat(
        isCrowd && options.seconds === undefined ? 'A partida expirou por falta de jogadas.' : 'O tempo acabou.',
      );
  }
}

function score({ audience }: Scene, { points, misses, unscored, winners }: Finale, total: string): Text[] {
  const names = list(winners.map(({ name }) => strong(name)));
  if (unscored !== undefined) return present(winners.length > 0 && rich`Vitória de ${names}.`, unscored);
  if (winners.length > 0)
    return [rich`Vitória de ${names}: +${points} pontos${winners.length > 1 && ' para cada um'}.`];
  if (audience.isCrowd) return [];
  const won = points > 0 ? strong(`+${points} pontos`) : '0 pontos';
  const bonus = points - winPoints(misses);
  return [rich`${won}${points > 0 && bonus > 0 && ` (${bonus} de bônus)`}. ${total}`];
}

/** Why the ranking did not take all of a win's points, if so. */
function shortfall(scene: Scene, { points, winners }: Finale, history: readonly StoredResult[]): Text | false {
  const short = history.filter(({ gameId, rankedPoints }) => gameId === scene.id && rankedPoints < points);
  if (!short[0]) return false;
  if (scene.format.filing(scene).ranking === 'never') return UNRANKED_POOL;

  const rule = `As partidas livres somam até ${FREE_POINTS_A_DAY} pontos por dia no ranking`;
  const capped = winners.filter(({ id }) => short.some(({ userId }) => userId === id)).map(({ name }) => name);
  if (capped.length > 0)
    return rich`${rule}, e ${list(capped, 200)} já ${capped.length > 1 ? 'chegaram' : 'chegou'} lá.`;
  return `${rule}, então ${short[0].rankedPoints > 0 ? `desta contam só ${short[0].rankedPoints}` : 'esta não conta nele'}.`;
}

/** How a game ended, what its words mean, and what it scored. `history` has its player's results, or its crowd's in it. */
export function ending(
  scene: Scene,
  finale: Finale,
  history: readonly StoredResult[],
  total = `Seu total: ${count(totalsOf(history).points, 'ponto')}.`,
): Block[] {
  if (finale.isVoid) return [news(`${VOID_ENDINGS[finale.ending] ?? ''}: ela não conta nas estatísticas.`)];
  const explained = finale.secrets.filter(({ clue }) => finale.ending === 'won' || clue !== null);
  const unranked = shortfall(scene, finale, history);
  return stack(
    news(
      verdict(scene, finale),
      ...explained.map(({ word, clue }) => entryLine({ word, clue })),
      ...score(scene, finale, total),
    ),
    unranked !== false && aside(unranked),
  );
}
