import { PERIODS, type Period } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import { aside, type Block, heading, paragraph, type Place as PlaceRow, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { capitalised, WITH_OPTIONS } from '../screen/mentions.js';
import { pageButtons } from '../screen/paging.js';
import type { Button, Message } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { count } from '../screen/wording.js';
import type { Discipline } from './disciplines.js';
import { PERIOD_LABELS } from './period.js';
import { RANKING_RULE, type Place } from './results.js';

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
  readonly season: number;
  /** That season has ended. */
  readonly isPast: boolean;
  readonly canPublish: boolean;
  /** Where no command can be typed. */
  readonly offersOptions: boolean;
}

const title = (only: Discipline | undefined, period: Period): Block =>
  heading(`Ranking${only ? ` de ${only.label}` : ''}: ${PERIOD_LABELS[period]}`);

export function publishedRanking(
  only: Discipline | undefined,
  period: Period,
  places: readonly Place[],
  by: string,
): Message {
  return {
    blocks: [title(only, period), placesBlock(places, 'Ninguém pontuou ainda.'), aside(`Publicado por ${by}.`)],
    buttons: [
      DAILIES_BUTTON,
      { label: 'Ver o meu lugar', call: call('ranking', { jogo: only?.name, periodo: period }) },
    ],
  };
}

export const seasonButton = (temporada: number, only?: Discipline): Button => ({
  label: `Temporada ${temporada}`,
  call: call('ranking', { jogo: only?.name, temporada }),
});

function pastSeason({ only, page, hasNext, places, own, season }: Ranking): Message {
  return {
    blocks: stack(
      heading(`Ranking${only ? ` de ${only.label}` : ''}: temporada ${season}`),
      placesBlock(places, 'Ninguém pontuou nessa temporada.'),
      paragraph(own && `Você ficou em ${own.place}º lugar, com ${count(own.points, 'ponto')}.`),
    ),
    buttons: present<Button>(
      ...pageButtons(seasonButton(season, only).call, page, hasNext),
      season > 1 && seasonButton(season - 1, only),
      { label: 'Temporada atual', style: 'primary', call: call('ranking', { jogo: only?.name }) },
    ),
  };
}

export function rankingMessage(ranking: Ranking): Message {
  if (ranking.isPast) return pastSeason(ranking);
  const { only, period, page, hasNext, places, own, season, canPublish, offersOptions } = ranking;
  const args = { jogo: only?.name, periodo: period };
  const otherPeriods = PERIODS.filter((other) => other !== period).map((periodo) => ({
    label: capitalised(PERIOD_LABELS[periodo]),
    call: call('ranking', { jogo: only?.name, periodo }),
  }));
  return {
    blocks: [
      title(only, period),
      placesBlock(places, 'Ninguém pontuou ainda. O primeiro lugar pode ser seu!'),
      paragraph(own ? ownPlace(own) : 'Você ainda não está neste ranking: vença uma partida para entrar.'),
      aside(season > 1 ? `Temporada ${season}. ${RANKING_RULE}` : RANKING_RULE),
    ],
    buttons: present<Button>(
      ...pageButtons(call('ranking', args), page, hasNext),
      ...otherPeriods,
      season > 1 && seasonButton(season - 1, only),
      offersOptions && { label: 'Por jogo', call: call('ranking', { ...args, ...WITH_OPTIONS }) },
      places.length > 0 &&
        canPublish && { label: 'Publicar', use: 'post', call: call('ranking', { acao: 'publicar', ...args }) },
      !own && DAILIES_BUTTON,
    ),
  };
}
