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
import { type Button, inPlace, notice, type Reply } from '../screen/reply.js';
import { present } from '../screen/text.js';
import { capitalised, count, WITH_OPTIONS } from '../screen/wording.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { type Ladder, loadPlace, loadPlaces, type Place } from '../store/standings.js';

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
export const PERIOD_OPTION = orElse(USUAL_PERIOD, PERIOD_CHOICE);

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
  readonly period: Period;
}

async function ladderOf({ db, request: { serverId, at } }: Context, { only, period }: Asked): Promise<Ladder> {
  const { season, timeZone } = await loadServer(db, serverId);
  return { serverId, season, game: only?.name, period, day: dayOf(at, timeZone) };
}

export async function publishRanking(context: Context, { only, period }: Asked): Promise<Reply> {
  checkCanPost(context.request);
  const places = await loadPlaces(context.db, await ladderOf(context, { only, period }), 0, PAGE_SIZE);
  const blocks = [
    title(only, PERIOD_LABELS[period]),
    placesBlock(places, 'Ninguém pontuou ainda.'),
    aside(`Publicado por ${context.request.user.name}.`),
  ];
  const seeOwn = { label: 'Ver o meu lugar', call: call('ranking', { jogo: only?.name, periodo: period }) };
  return {
    ...inPlace(notice('Ranking publicado no canal.')),
    post: { message: { blocks, buttons: [DAILIES_BUTTON, seeOwn] } },
  };
}

/** `season` is one that has ended, which is shown whole. */
export async function showRanking(context: Context, asked: Asked & { page: number; season?: number }): Promise<Reply> {
  const { db, request } = context;
  const { only, page, period } = asked;
  const current = await ladderOf(context, asked);
  const season = Math.min(asked.season ?? Infinity, current.season);
  const isPast = season < current.season;
  const ladder: Ladder = isPast ? { ...current, season, period: 'sempre' } : current;
  const [rows, own, { visual }] = await Promise.all([
    // One row more than a page tells whether there is a next one.
    loadPlaces(db, ladder, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
    loadPlace(db, ladder, request.user.id),
    loadPreferences(db, request.user.id),
  ]);
  // An old button can point past the end of a new month's ranking.
  if (rows.length === 0 && page > 1) return showRanking(context, { ...asked, page: 1 });

  const [places, hasNext, jogo] = [rows.slice(0, PAGE_SIZE), rows.length > PAGE_SIZE, only?.name];
  const earlier = season > 1 && seasonButton(season - 1, only);
  if (isPast) {
    const blocks = stack(
      title(only, `temporada ${season}`),
      placesBlock(places, 'Ninguém pontuou nessa temporada.'),
      paragraph(own && `Você ficou em ${own.place}º lugar, com ${count(own.points, 'ponto')}.`),
    );
    const back: Button = { label: 'Temporada atual', style: 'primary', call: call('ranking', { jogo }) };
    return inPlace({
      blocks,
      buttons: present(...pageButtons(seasonButton(season, only).call, page, hasNext), earlier, back),
      visual,
    });
  }

  const args = { jogo, periodo: period };
  const blocks = [
    title(only, PERIOD_LABELS[period]),
    placesBlock(places, 'Ninguém pontuou ainda. O primeiro lugar pode ser seu!'),
    paragraph(own ? ownPlace(own) : 'Você ainda não está neste ranking: vença uma partida para entrar.'),
    aside(season > 1 ? `Temporada ${season}. ${RANKING_RULE}` : RANKING_RULE),
  ];
  const buttons = present<Button>(
    ...pageButtons(call('ranking', args), page, hasNext),
    ...PERIODS.filter((other) => other !== period).map((periodo) => ({
      label: capitalised(PERIOD_LABELS[periodo]),
      call: call('ranking', { jogo, periodo }),
    })),
    earlier,
    { label: 'Por jogo', call: call('ranking', { ...args, ...WITH_OPTIONS }) },
    places.length > 0 &&
      !request.direct && { label: 'Publicar', use: 'post', call: call('ranking', { acao: 'publicar', ...args }) },
    !own && DAILIES_BUTTON,
  );
  return inPlace({ blocks, buttons, visual });
}
