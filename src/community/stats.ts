import { dayOf } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import type { AppContext } from '../play/model.js';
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
import { type RankedGame, rankedGames } from './ranking.js';

const PLAY: Button = { label: 'Jogar', style: 'primary', call: call('palavra', { modo: 'livre' }) };

/** One player's results in one game. */
interface GameResults extends RankedGame {
  readonly results: readonly Result[];
  /** In days, for a daily. */
  readonly streaks: Streaks | undefined;
}

function summaryOfRounds({ label, measure, wins: [best, worst], results }: GameResults): Block[] {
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

function headline(results: readonly Result[], games: readonly GameResults[], showsRun: boolean, place?: number): Block {
  const totals = totalsOf(results);
  const run = showsRun && winStreaks(results);
  const dayStreaks = games.flatMap(({ label, streaks }) => (streaks ? { label, ...streaks } : []));
  return {
    type: 'paragraph',
    lines: present(
      describeTotals(totals),
      run && `Vitórias seguidas: ${run.current} (melhor: ${run.best}).`,
      ...dayStreaks.map(
        ({ label, current, best }) => `Sequência em ${label}: ${count(current, 'dia')} (melhor: ${best}).`,
      ),
      place !== undefined && `${place}º lugar no ranking deste mês.`,
    ),
    highlights: present(
      { value: number(totals.games), label: totals.games === 1 ? 'partida' : 'partidas' },
      { value: percent(totals.wins, totals.games), label: 'de vitórias' },
      { value: number(totals.points), label: 'pontos' },
      run && {
        value: number(run.current),
        label: `${run.current === 1 ? 'vitória seguida' : 'vitórias seguidas'} (melhor: ${run.best})`,
      },
      ...dayStreaks.map(({ label, current, best }) => ({
        value: number(current),
        label: `${current === 1 ? 'dia seguido' : 'dias seguidos'} em ${label} (melhor: ${best})`,
      })),
      place !== undefined && { value: `${place}º`, label: 'no ranking do mês' },
    ),
  };
}

function noStats(isOwn: boolean, only: RankedGame | undefined): Message {
  const nothing = `ainda não terminou nenhuma partida${only ? ` de ${only.label}` : ''} por aqui.`;
  if (isOwn) return { ...notice(`Você ${nothing} Que tal a primeira?`), buttons: [PLAY, DAILIES_BUTTON] };
  return notice(`Essa pessoa ${nothing}`);
}

export async function showStats(
  { db, kinds, request: { serverId, user, at } }: AppContext,
  { memberId, only }: { memberId?: string; only?: RankedGame },
): Promise<Reply> {
  const userId = memberId ?? user.id;
  const [history, { timeZone, season }] = await Promise.all([
    loadResults(db, serverId, userId),
    loadServer(db, serverId),
  ]);
  const day = dayOf(at, timeZone);
  const counted = history.filter(({ game }) => !only || game === only.name);
  const games = rankedGames(kinds).flatMap((ranked) => {
    const results = counted.filter(({ game }) => game === ranked.name);
    return results.length > 0
      ? { ...ranked, results, streaks: ranked.isDaily ? dayStreaks(results, day) : undefined }
      : [];
  });
  const [featured] = games.toSorted((a, b) => b.results.length - a.results.length);
  if (!featured) return { message: noStats(userId === user.id, only) };

  const [name = '', standing, { visual }] = await Promise.all([
    userId === user.id ? user.name : loadMemberName(db, serverId, userId),
    loadPlace(db, { serverId, season, game: only?.name, period: 'mes', day }, userId),
    loadPreferences(db, user.id),
  ]);
  const blocks = stack(
    heading(`Estatísticas de ${name}${only ? `: ${only.label}` : ''}`),
    headline(counted, games, !only?.isDaily, standing?.place),
    games.length > 1 &&
      paragraph(...games.map(({ label, results }) => rich`${strong(label)}: ${describeTotals(totalsOf(results))}`)),
    ...summaryOfRounds(featured),
  );
  const others = games
    .filter((game) => game !== featured)
    .map((game) => ({ label: `Resumo de ${game.label}`, call: call('stats', { membro: memberId, jogo: game.name }) }));
  const buttons = [PLAY, { label: 'Ranking', call: call('ranking', { jogo: only?.name }) }, ...others];
  return { message: { blocks, buttons, visual } };
}
