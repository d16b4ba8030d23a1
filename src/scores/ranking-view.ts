import { PERIODS, type Period } from '../base/calendar.js';
import type { Visual } from '../servers/settings.js';
import { RANKED_FREE_GAMES_A_DAY, type Place } from './results.js';
import { call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';
import { PERIOD_LABELS } from '../views/labels.js';
import { pageButtons } from '../views/paging.js';
import { INVITATIONS, type Discipline } from './stats-view.js';
import { count, lines, plain } from '../views/text.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export function placeLine({ place, name, points }: Place, visual: Visual): string {
  if (visual === 'texto') return `${place}º lugar: ${plain(name)}, ${count(points, 'ponto')}`;
  // Medals differ only in hue.
  const medal = visual === 'cores' && points > 0 ? MEDALS[place - 1] : undefined;
  return `**${place}º** ${plain(name)}: ${count(points, 'ponto')}${medal ? ` ${medal}` : ''}`;
}

export function ownPlace(own: Pick<Place, 'place' | 'points'>): string {
  return `Você está em ${own.place}º lugar, com ${count(own.points, 'ponto')}.`;
}

export interface Ranking {
  readonly only: Discipline | undefined;
  readonly period: Period;
  readonly page: number;
  readonly hasNext: boolean;
  readonly places: readonly Place[];
  readonly own: Omit<Place, 'name'> | undefined;
}

export function rankingMessage({ only, period, page, hasNext, places, own }: Ranking, visual: Visual): Message {
  const otherPeriods = PERIODS.filter((other) => other !== period).map((periodo) => ({
    label: PERIOD_LABELS[periodo].replace(/^./, (initial) => initial.toUpperCase()),
    call: call('ranking', { jogo: only?.name, periodo }),
  }));
  return {
    blocks: [
      `### Ranking${only ? ` de ${only.label}` : ''}: ${PERIOD_LABELS[period]}`,
      lines(...places.map((place) => placeLine(place, visual))) ||
        'Ninguém pontuou ainda. O primeiro lugar pode ser seu!',
      lines(
        own ? ownPlace(own) : 'Você ainda não está neste ranking: termine uma partida para entrar.',
        `-# Contam a palavra do dia, os desafios de editores e as ${RANKED_FREE_GAMES_A_DAY} primeiras partidas livres de cada dia.`,
      ),
    ],
    buttons: [
      ...pageButtons(call('ranking', { jogo: only?.name, periodo: period }), page, hasNext),
      ...otherPeriods,
      ...(own ? [] : INVITATIONS),
    ],
  };
}
