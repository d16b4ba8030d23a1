import { PERIODS, type Period } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import { aside, heading, paragraph, type Block, type Place as PlaceRow } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { pageButtons } from '../screen/paging.js';
import type { Message } from '../screen/reply.js';
import { count } from '../screen/wording.js';
import type { Discipline } from './disciplines.js';
import { PERIOD_LABELS } from './period.js';
import { RANKED_FREE_GAMES_A_DAY, type Place } from './results.js';

export function placesBlock(rows: readonly PlaceRow[], ifEmpty: string): Block {
  const places = rows.map(({ place, name, points, remark }) => ({ place, name, points, remark }));
  const spoken = places.map(
    ({ place, name, points, remark }) =>
      `${place}º lugar: ${name}, ${count(points, 'ponto')}${remark ? ` (${remark})` : ''}`,
  );
  return rows.length > 0 ? { type: 'places', places, spoken } : paragraph(ifEmpty);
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

export function rankingMessage({ only, period, page, hasNext, places, own }: Ranking): Message {
  const otherPeriods = PERIODS.filter((other) => other !== period).map((periodo) => ({
    label: PERIOD_LABELS[periodo].replace(/^./, (initial) => initial.toUpperCase()),
    call: call('ranking', { jogo: only?.name, periodo }),
  }));
  return {
    blocks: [
      heading(`Ranking${only ? ` de ${only.label}` : ''}: ${PERIOD_LABELS[period]}`),
      placesBlock(places, 'Ninguém pontuou ainda. O primeiro lugar pode ser seu!'),
      paragraph(own ? ownPlace(own) : 'Você ainda não está neste ranking: termine uma partida para entrar.'),
      aside(
        `Contam os jogos do dia, os desafios de editores e as ${RANKED_FREE_GAMES_A_DAY} primeiras partidas livres de cada dia.`,
      ),
    ],
    buttons: [
      ...pageButtons(call('ranking', { jogo: only?.name, periodo: period }), page, hasNext),
      ...otherPeriods,
      ...(own ? [] : [DAILIES_BUTTON]),
    ],
  };
}
