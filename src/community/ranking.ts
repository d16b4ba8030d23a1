import type { Context } from '../access/context.js';
import { checkCanPost } from '../access/rights.js';
import { dayOf, type Period, PERIODS } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import type { GameKind } from '../games/kind.js';
import type { Tally } from '../games/rules.js';
import { choice, oneOf, type Option, orElse, withDetails } from '../handler/options.js';
import { RANKING_RULE } from '../play/points.js';
import { aside, type Block, heading, paragraph, placesBlock, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons } from '../screen/paging.js';
import { type Button, inPlace, type Message, notice, type Reply } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { capitalised, count, WITH_OPTIONS } from '../screen/wording.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { type Ladder, loadPlace, loadPlaces, type Place } from '../store/standings.js';

/** A game as the statistics know it: a variant, or its daily. */
export interface Discipline {
  readonly name: string;
  readonly label: string;
  readonly measure: keyof Tally;
  /** The best and the worst that a win can measure. */
  readonly wins: readonly [number, number];
  readonly isDaily: boolean;
}

export function disciplinesOf(kinds: readonly GameKind[]): Discipline[] {
  return kinds.flatMap(({ variants, view: { measure } }) =>
    variants.flatMap(({ name, label, wins, daily }) => [
      { name, label, measure, wins, isDaily: false },
      ...(daily ? [{ ...daily, measure, wins, isDaily: true }] : []),
    ]),
  );
}

export function disciplineOption(kinds: readonly GameKind[]): Option<Discipline | undefined> {
  return oneOf('jogo', 'Só este jogo', disciplinesOf(kinds), ({ label }) => label);
}

export const PERIOD_LABELS: Readonly<Record<Period, string>> = {
  hoje: 'hoje',
  semana: 'esta semana',
  mes: 'este mês',
  sempre: 'desde sempre',
};

export const USUAL_PERIOD: Period = 'mes';
export const PERIOD_CHOICE = withDetails(
  { label: 'período', onPage: { blank: 'Padrão' } },
  choice('periodo', 'O período (padrão: este mês)', PERIOD_LABELS),
);
export const PERIOD_OPTION = orElse(USUAL_PERIOD, PERIOD_CHOICE);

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

interface Asked {
  readonly only?: Discipline;
  readonly period: Period;
  readonly page: number;
  /** One that has ended, which is shown whole. */
  readonly season?: number;
}

async function ladderOf(
  { db, request: { serverId, at } }: Context,
  only: Discipline | undefined,
  period: Period,
): Promise<Ladder> {
  const { season, timeZone } = await loadServer(db, serverId);
  return { serverId, season, game: only?.name, period, day: dayOf(at, timeZone) };
}

export async function publishRanking(context: Context, { only, period }: Omit<Asked, 'page'>): Promise<Reply> {
  checkCanPost(context.request);
  const places = await loadPlaces(context.db, await ladderOf(context, only, period), 0, PAGE_SIZE);
  const message = publishedRanking(only, period, places, context.request.user.name);
  return { ...inPlace(notice('Ranking publicado no canal.')), post: { message } };
}

export async function showRanking(context: Context, asked: Asked): Promise<Reply> {
  const { only, page } = asked;
  const {
    db,
    request: { user, direct, web },
  } = context;
  const current = await ladderOf(context, only, asked.period);
  const isPast = asked.season !== undefined && asked.season < current.season;
  const ladder: Ladder = isPast ? { ...current, season: asked.season, period: 'sempre' } : current;
  const { period } = ladder;
  const [rows, own, { visual }] = await Promise.all([
    // One row more than a page tells whether there is a next one.
    loadPlaces(db, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
    loadPlace(db, ladder, user.id),
    loadPreferences(db, user.id),
  ]);
  // An old button can point past the end of a new month's ranking.
  if (rows.length === 0 && page > 1) return showRanking(context, { ...asked, page: 1 });
  const places = rows.slice(0, PAGE_SIZE);
  return inPlace({
    ...rankingMessage({
      only,
      period,
      page,
      hasNext: rows.length > PAGE_SIZE,
      places,
      own,
      season: ladder.season,
      isPast,
      canPublish: !direct,
      offersOptions: web !== undefined,
    }),
    visual,
  });
}
