import type { Context } from '../access/context.js';
import { checkCanPost } from '../access/posting.js';
import { dayOf, endOfPrevious, MINUTE_MS, type Period, periodStart } from '../base/calendar.js';
import { PLAY_BUTTON } from '../formats/daily/dailies.js';
import type { GameKind } from '../games/kind.js';
import type { Tally } from '../games/rules.js';
import { choice, oneOf, type Option, orElse, withDetails } from '../handler/options.js';
import { Refusal } from '../handler/refusal.js';
import { RANKING_RULE } from '../play/points.js';
import { createRateLimit } from '../runtime/rate-limit.js';
import { aside, type Block, heading, paragraph, placesBlock, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { PAGE_SIZE, pageButtons } from '../screen/paging.js';
import { type Button, inPlace, notice, type Reply } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { capitalised, count, WITH_OPTIONS } from '../screen/wording.js';
import { loadRestrictions } from '../store/members.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { type Ladder, loadPlace, loadPlaces, type Place } from '../store/standings.js';
import { CHAMPIONS_BUTTON, pastLadder } from './champions.js';

/** A game as the statistics know it: a variant, or its daily. */
export interface RankedGame {
  readonly name: string;
  readonly label: string;
  readonly measure: keyof Tally;
  /** The best and the worst that a win can measure. */
  readonly wins: readonly [number, number];
  readonly isDaily: boolean;
}

export function rankedGames(kinds: readonly GameKind[]): RankedGame[] {
  return kinds.flatMap(({ variants, view: { measure } }) =>
    variants.flatMap(({ name, label, wins, daily }) => [
      { name, label, measure, wins, isDaily: false },
      ...(daily ? [{ ...daily, measure, wins, isDaily: true }] : []),
    ]),
  );
}

export function rankedGameOption(kinds: readonly GameKind[]): Option<RankedGame | undefined> {
  return oneOf('jogo', 'Só este jogo', rankedGames(kinds));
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

const PAST_PERIODS = { 'semana-passada': 'semana', 'mes-passado': 'mes' } as const;
const RANKING_PERIODS = { ...PERIOD_LABELS, 'semana-passada': 'semana passada', 'mes-passado': 'mês passado' };
type RankingPeriod = keyof typeof RANKING_PERIODS;

const isPast = (period: RankingPeriod): period is keyof typeof PAST_PERIODS => period in PAST_PERIODS;

export const PERIOD_OPTION = orElse<RankingPeriod>(USUAL_PERIOD, {
  ...PERIOD_CHOICE,
  ...choice('periodo', PERIOD_CHOICE.description, RANKING_PERIODS),
});

const REPUBLISH_MINUTES = 10;
/** By channel and ranking, whoever asks. */
const published = createRateLimit(1, REPUBLISH_MINUTES * MINUTE_MS);

export function ownPlace(own: Pick<Place, 'place' | 'points'>): string {
  return `Você está em ${own.place}º lugar, com ${count(own.points, 'ponto')}.`;
}

export const seasonButton = (temporada: number, only?: RankedGame): Button => ({
  label: `Temporada ${temporada}`,
  call: call('ranking', { jogo: only?.name, temporada }),
});

const title = (only: RankedGame | undefined, when: string): Block =>
  heading(`Ranking${only ? ` de ${only.label}` : ''}: ${when}`);

interface Asked {
  readonly only?: RankedGame;
  readonly period: RankingPeriod;
}

/** `season` is one that has ended, which is shown whole. */
async function ladderOf(
  { db, request }: Context,
  { only, period }: Asked,
  season = Infinity,
): Promise<[Ladder, when: string, isOver: boolean]> {
  const server = await loadServer(db, request.serverId);
  const day = dayOf(request.at, server.timeZone);
  const ladder = { serverId: server.id, season: server.season, game: only?.name, day };
  if (season < server.season) return [{ ...ladder, season, period: 'sempre' }, `temporada ${season}`, true];
  if (!isPast(period)) return [{ ...ladder, period }, RANKING_PERIODS[period], false];
  const start = periodStart(PAST_PERIODS[period], endOfPrevious(PAST_PERIODS[period], day));
  return [
    { ...(await pastLadder(db, server, PAST_PERIODS[period], start)), game: only?.name },
    RANKING_PERIODS[period],
    true,
  ];
}

export async function publishRanking(context: Context, asked: Asked): Promise<Reply> {
  const { channelId, user, at } = context.request;
  const args = { jogo: asked.only?.name, periodo: asked.period };
  await checkCanPost(context);
  if (!published.spend(`${channelId} ${JSON.stringify(args)}`, at))
    throw new Refusal(`Este ranking já foi publicado aqui há menos de ${REPUBLISH_MINUTES} minutos.`);
  const [ladder, when] = await ladderOf(context, asked);
  const places = await loadPlaces(context.db, ladder, 0, PAGE_SIZE);
  const blocks = [
    title(asked.only, when),
    placesBlock(places, 'Ninguém pontuou.'),
    aside(`Publicado por ${user.name}.`),
  ];
  return {
    ...inPlace(notice('Ranking publicado no canal.')),
    post: { message: { blocks, buttons: [PLAY_BUTTON, { label: 'Ver o meu lugar', call: call('ranking', args) }] } },
  };
}

async function ownLine(
  { db, request: { serverId, user } }: Context,
  ladder: Ladder,
  isOver: boolean,
): Promise<string | false> {
  const own = await loadPlace(db, ladder, user.id);
  if (own) return isOver ? `Você ficou em ${own.place}º lugar, com ${count(own.points, 'ponto')}.` : ownPlace(own);
  if ((await loadRestrictions(db, serverId, user.id)).isUnranked)
    return 'Você está fora do ranking, por decisão da moderação.';
  return !isOver && 'Vença uma partida para entrar neste ranking.';
}

export async function showRanking(context: Context, asked: Asked & { page: number; season?: number }): Promise<Reply> {
  const { db, request } = context;
  const { only, page, period } = asked;
  const [ladder, when, isOver] = await ladderOf(context, asked, asked.season);
  const [rows, own, { visual }] = await Promise.all([
    // One row more than a page tells whether there is a next one.
    loadPlaces(db, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
    ownLine(context, ladder, isOver),
    loadPreferences(db, request.user.id),
  ]);
  // An old button can point past the end of a new month's ranking.
  if (rows.length === 0 && page > 1) return showRanking(context, { ...asked, page: 1 });

  const isSeason = isOver && ladder.period === 'sempre';
  const args = isSeason ? { jogo: only?.name, temporada: ladder.season } : { jogo: only?.name, periodo: period };
  const blocks = stack(
    title(only, when),
    placesBlock(rows.slice(0, PAGE_SIZE), isOver ? 'Ninguém pontuou.' : 'Ninguém pontuou ainda.'),
    paragraph(own),
    !isOver && aside(ladder.season > 1 ? `Temporada ${ladder.season}. ${RANKING_RULE}` : RANKING_RULE),
  );
  const buttons = present<Button>(
    ...pageButtons(call('ranking', args), page, rows.length > PAGE_SIZE),
    rows.length === 0 && !isOver && PLAY_BUTTON,
    rows.length > 0 &&
      !isSeason &&
      !request.direct && { label: 'Publicar', use: 'post', call: call('ranking', { acao: 'publicar', ...args }) },
    CHAMPIONS_BUTTON,
    ...Object.entries(RANKING_PERIODS)
      .filter(([periodo]) => isSeason || periodo !== period)
      .map(([periodo, label]) => ({ label: capitalised(label), call: call('ranking', { jogo: only?.name, periodo }) })),
    ladder.season > 1 && seasonButton(ladder.season - 1, only),
    { label: 'Por jogo', call: call('ranking', { ...args, ...WITH_OPTIONS }) },
  );
  return inPlace({ blocks, buttons, visual });
}
