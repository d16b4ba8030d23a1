import type { Context } from '../access/context.js';
import { dayOf } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import { dayStreaks, type Streaks, type Totals, totalsOf, winStreaks } from '../play/points.js';
import { type Block, heading, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, type Message, notice, type Reply } from '../screen/reply.js';
import { present, rich, strong } from '../screen/text.js';
import { count, number, percent } from '../screen/wording.js';
import { loadMemberName } from '../store/members.js';
import { loadResults, type Result } from '../store/results.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { loadPlace } from '../store/standings.js';
import { type Discipline, disciplinesOf } from './ranking.js';

const PLAY: Button = { label: 'Jogar', style: 'primary', call: call('palavra', { modo: 'livre' }) };

/** One player's results in one game. */
export interface Track extends Discipline {
  readonly results: readonly Result[];
  /** In days, for a daily. */
  readonly streaks: Streaks | undefined;
}

export interface Stats {
  readonly name: string;
  /** Set when they are somebody else's. */
  readonly otherId: string | undefined;
  /** The one game asked for, if any. */
  readonly only: Discipline | undefined;
  readonly totals: Totals;
  readonly winStreaks: Streaks | undefined;
  readonly place: number | undefined;
  readonly tracks: readonly Track[];
  /** The one whose rounds are summarised. */
  readonly featured: Track;
}

function summaryOfRounds({ label, measure, wins: [best, worst], results }: Track): Block[] {
  const bar = (name: string, counts: (result: Result) => boolean): { label: string; share: number } => ({
    label: name,
    share: results.filter(counts).length / results.length,
  });
  const values = Array.from({ length: worst - best + 1 }, (_, index) => best + index);
  const bars = [
    ...values.map((value) =>
      bar(
        `${measure === 'tries' ? 'Tentativas' : 'Erros'} ${value}`,
        (result) => result.won && result[measure] === value,
      ),
    ),
    bar('Não acertou', ({ won }) => !won),
  ];
  const spoken = bars.map((row) => `${row.label}: ${percent(row.share)}.`);
  return [paragraph(strong(`Resumo das rodadas de ${label}`)), { type: 'bars', bars, spoken }];
}

function describeTotals({ games, wins, points }: Totals): string {
  return `${count(games, 'partida')}, ${percent(wins, games)} de vitórias, ${count(points, 'ponto')}.`;
}

function headline({ totals, winStreaks, place, tracks }: Stats): Block {
  const dayStreaks = tracks.flatMap(({ label, streaks }) => (streaks ? { label, ...streaks } : []));
  return {
    type: 'paragraph',
    lines: present(
      describeTotals(totals),
      winStreaks && `Vitórias seguidas: ${winStreaks.current} (melhor: ${winStreaks.best}).`,
      ...dayStreaks.map(
        ({ label, current, best }) => `Sequência em ${label}: ${count(current, 'dia')} (melhor: ${best}).`,
      ),
      place !== undefined && `${place}º lugar no ranking deste mês.`,
    ),
    highlights: present(
      { value: number(totals.games), label: totals.games === 1 ? 'partida' : 'partidas' },
      { value: percent(totals.wins, totals.games), label: 'de vitórias' },
      { value: number(totals.points), label: 'pontos' },
      winStreaks && {
        value: number(winStreaks.current),
        label: `${winStreaks.current === 1 ? 'vitória seguida' : 'vitórias seguidas'} (melhor: ${winStreaks.best})`,
      },
      ...dayStreaks.map(({ label, current, best }) => ({
        value: number(current),
        label: `${current === 1 ? 'dia seguido' : 'dias seguidos'} em ${label} (melhor: ${best})`,
      })),
      place !== undefined && { value: `${place}º`, label: 'no ranking do mês' },
    ),
  };
}

export function statsMessage(stats: Stats): Message {
  const { name, otherId, only, tracks, featured } = stats;
  return {
    blocks: stack(
      heading(`Estatísticas de ${name}${only ? `: ${only.label}` : ''}`),
      headline(stats),
      tracks.length > 1 &&
        paragraph(...tracks.map(({ label, results }) => rich`${strong(label)}: ${describeTotals(totalsOf(results))}`)),
      ...summaryOfRounds(featured),
    ),
    buttons: [
      PLAY,
      { label: 'Ranking', call: call('ranking', { jogo: only?.name }) },
      ...tracks
        .filter((track) => track !== featured)
        .map(({ name: jogo, label }) => ({
          label: `Resumo de ${label}`,
          call: call('stats', { membro: otherId, jogo }),
        })),
    ],
  };
}

export function noStatsMessage(own: boolean, only: Discipline | undefined): Message {
  const nothing = `ainda não terminou nenhuma partida${only ? ` de ${only.label}` : ''} por aqui.`;
  if (own) return { ...notice(`Você ${nothing} Que tal a primeira?`), buttons: [PLAY, DAILIES_BUTTON] };
  return notice(`Essa pessoa ${nothing}`);
}

export async function showStats(
  { db, kinds, request: { serverId, user, at } }: Context,
  { memberId, only }: { memberId?: string; only?: Discipline },
): Promise<Reply> {
  const userId = memberId ?? user.id;
  const [history, { timeZone, season }] = await Promise.all([
    loadResults(db, serverId, userId),
    loadServer(db, serverId),
  ]);
  const day = dayOf(at, timeZone);
  const counted = history.filter(({ game }) => !only || game === only.name);
  const tracks = disciplinesOf(kinds).flatMap((discipline) => {
    const results = counted.filter(({ game }) => game === discipline.name);
    return results.length > 0
      ? { ...discipline, results, streaks: discipline.isDaily ? dayStreaks(results, day) : undefined }
      : [];
  });
  const [featured] = tracks.toSorted((a, b) => b.results.length - a.results.length);
  if (!featured) return { message: noStatsMessage(userId === user.id, only) };

  const [name = '', standing, { visual }] = await Promise.all([
    userId === user.id ? user.name : loadMemberName(db, serverId, userId),
    loadPlace(db, { serverId, season, game: only?.name, period: 'mes', day }, userId),
    loadPreferences(db, user.id),
  ]);
  const figures = {
    totals: totalsOf(counted),
    winStreaks: only?.isDaily ? undefined : winStreaks(counted),
    place: standing?.place,
  };
  return { message: { ...statsMessage({ name, otherId: memberId, only, tracks, featured, ...figures }), visual } };
}
