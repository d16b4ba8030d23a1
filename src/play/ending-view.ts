import type { Ending } from './game.js';
import type { Secret } from '../games/rules.js';
import type { Finale, Scene } from './scene.js';
import { RANKED_FREE_GAMES_A_DAY } from '../scores/results.js';
import type { GameView } from '../games/view.js';
import { count, countdown, lines, list, plain } from '../views/text.js';

/** What a finished game means for its player. */
export interface Afterword {
  readonly totalPoints: number;
  readonly ranked: boolean;
  readonly dailyStreak: number;
  readonly nextDailyAt: Date;
}

export function meaning({ word, clue }: Pick<Secret, 'word' | 'clue'>): string {
  return clue === null ? `**${word}**` : `**${word}**: ${plain(clue)}`;
}

function defeat({ mode, options }: Scene, ending: Exclude<Ending, 'won'>): string {
  if (ending === 'lost') return 'Não foi desta vez.';
  if (ending === 'gaveUp') return mode === 'canal' ? 'Partida encerrada.' : 'Você desistiu.';
  return mode === 'canal' && options.seconds === undefined
    ? 'A partida expirou por falta de jogadas.'
    : 'O tempo acabou.';
}

function points(
  { options }: Scene,
  { points: won, scored, winners }: Finale,
  afterword?: Afterword,
): string | undefined {
  const names = list(
    winners.map(({ name }) => `**${plain(name)}**`),
    800,
  );
  if (!scored) {
    const why = options.classic === undefined ? 'Desafio entre amigos' : 'A lista clássica é pública, então';
    return lines(names && `Vitória de ${names}.`, `${why} não vale pontos.`);
  }
  if (winners.length > 0) return `Vitória de ${names}: +${won} pontos${winners.length > 1 ? ' para cada um' : ''}.`;
  if (!afterword) return undefined;
  return lines(
    `${won > 0 ? `**+${won} pontos**` : '0 pontos'}. Seu total: ${count(afterword.totalPoints, 'ponto')}.`,
    won > 0 &&
      !afterword.ranked &&
      `-# O ranking conta só as suas ${RANKED_FREE_GAMES_A_DAY} primeiras partidas livres de cada dia.`,
  );
}

function dailyOutlook({ dailyStreak, nextDailyAt }: Afterword, newWordWaiting: boolean): string {
  return lines(
    dailyStreak > 0 && `Sequência: ${count(dailyStreak, 'dia')}.`,
    newWordWaiting ? 'A palavra de hoje já está esperando você.' : `Próxima palavra ${countdown(nextDailyAt)}.`,
  );
}

export function ending(
  view: GameView,
  scene: Scene,
  finale: Finale,
  { afterword, dailyWaiting = false }: { readonly afterword?: Afterword; readonly dailyWaiting?: boolean },
): string {
  const { secrets, ending: how } = finale;
  if (secrets.length === 0) return 'Partida cancelada antes do primeiro chute: ela não conta nas estatísticas.';
  const words = secrets.map(({ word }) => word);
  return lines(
    how === 'won' ? `**${view.victory(finale)}**` : `**${defeat(scene, how)}** ${view.reveal(words)}`,
    ...secrets.filter(({ clue }) => how === 'won' || clue !== null).map(meaning),
    points(scene, finale, afterword),
    scene.mode === 'diaria' && afterword && dailyOutlook(afterword, dailyWaiting),
  );
}
