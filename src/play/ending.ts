import { entryLine } from '../dictionary/entries-view.js';
import { effort, usualReveal } from '../games/view.js';
import { RANKED_FREE_GAMES_A_DAY, totalsOf, type StoredResult } from '../scores/results.js';
import { aside, news, stack, type Block } from '../screen/blocks.js';
import { present, rich, strong, type Text } from '../screen/text.js';
import { count, list } from '../screen/wording.js';
import type { Finale, Scene } from './scene.js';

function verdict({ kind: { view }, audience: { isCrowd }, options }: Scene, finale: Finale): Text {
  const reveal = view.reveal?.bind(view) ?? usualReveal;
  const defeat = (how: string): Text => rich`${strong(how)} ${reveal(finale.secrets.map(({ word }) => word))}`;
  switch (finale.ending) {
    case 'won':
      return strong(
        view.victory?.(finale) ?? `${isCrowd ? 'Resposta certa' : 'Você acertou'} ${effort(finale, view.measure)}!`,
      );
    case 'lost':
      return defeat('Não foi desta vez.');
    case 'gaveUp':
      return defeat(isCrowd ? 'Partida encerrada.' : 'Você desistiu.');
    case 'timedOut':
      return defeat(
        isCrowd && options.seconds === undefined ? 'A partida expirou por falta de jogadas.' : 'O tempo acabou.',
      );
  }
}

function score({ audience }: Scene, { points, unscored, winners }: Finale, history: readonly StoredResult[]): Text[] {
  const names = list(winners.map(({ name }) => strong(name)));
  if (unscored !== undefined) return present(winners.length > 0 && rich`Vitória de ${names}.`, unscored);
  if (winners.length > 0)
    return [rich`Vitória de ${names}: +${points} pontos${winners.length > 1 && ' para cada um'}.`];
  if (audience.isCrowd) return [];
  const won = points > 0 ? strong(`+${points} pontos`) : '0 pontos';
  return [rich`${won}. Seu total: ${count(totalsOf(history).points, 'ponto')}.`];
}

/** How a game ended, what its words mean, and what it scored. `history` is its player's results, this one included. */
export function ending(scene: Scene, finale: Finale, history: readonly StoredResult[]): Block[] {
  if (finale.isVoid) return [news('Partida cancelada antes do primeiro chute: ela não conta nas estatísticas.')];
  const explained = finale.secrets.filter(({ clue }) => finale.ending === 'won' || clue !== null);
  const unranked = finale.points > 0 && history.some(({ gameId, ranked }) => gameId === scene.id && !ranked);
  return stack(
    news(
      verdict(scene, finale),
      ...explained.map(({ word, clue }) => entryLine({ word, clue })),
      ...score(scene, finale, history),
    ),
    unranked && aside(`O ranking conta só as suas ${RANKED_FREE_GAMES_A_DAY} primeiras partidas livres de cada dia.`),
  );
}
