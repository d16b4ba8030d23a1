import { dayOf } from '../base/calendar.js';
import { DAILIES_BUTTON } from '../formats/daily/dailies.js';
import type { AppContext } from '../play/model.js';
import { dayStreaks, type Streaks, type Totals, totalsOf, winStreaks } from '../play/points.js';
import { type Block, heading, type Highlight, paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import { type Button, type Message, notice, type Reply } from '../screen/reply.js';
import { present, strong } from '../screen/text.js';
import { count, number, percent } from '../screen/wording.js';
import { loadMemberName } from '../store/members.js';
import { loadResults, type Result } from '../store/results.js';
import { loadPreferences, loadServer } from '../store/servers.js';
import { loadPlace } from '../store/standings.js';
import { type RankedGame, rankedGames } from './ranking.js';

const PLAY: Button = { label: 'Jogar', style: 'primary', call: call('palavra', { modo: 'livre' }) };

/** For a game that can be won with any number of misses. */
const OPEN_ENDED_BARS = 6;

/** One player's results in one game. */
interface GameResults extends RankedGame {
  readonly results: readonly Result[];
  /** In days, for a daily. */
  readonly streaks: Streaks | undefined;
}

function summaryOfRounds({ label, measure, wins: [best, worst], results }: GameResults, isNamed: boolean): Block[] {
  const bar = (name: string, counts: (result: Result) => boolean): { label: string; share: number } => ({
    label: name,
    share: results.filter(counts).length / results.length,
  });
  const last = Number.isFinite(worst) ? worst : best + OPEN_ENDED_BARS - 1;
  const values = Array.from({ length: last - best + 1 }, (_, index) => best + index);
  const bars = [
    ...values.map((value) =>
      bar(
        `${measure === 'tries' ? 'Tentativas' : 'Erros'} ${value}${value === last && last < worst ? ' ou mais' : ''}`,
        (result) => result.won && Math.min(result[measure], last) === value,
      ),
    ),
    bar('Não acertou', ({ won }) => !won),
  ];
  const spoken = bars.map((row) => `${row.label}: ${percent(row.share)}.`);
  return [paragraph(strong(`Resumo das rodadas${isNamed ? '' : ` de ${label}`}`)), { type: 'bars', bars, spoken }];
}

interface Fact extends Highlight {
  readonly line: string;
}

const record = ({ current, best }: Streaks): string => (best > current ? ` (melhor: ${best})` : '');

/** One streak is enough: the longest in days that is still going, or else the wins in a row. Each game has its own. */
function streakOf(results: readonly Result[], games: readonly GameResults[], only?: RankedGame): Fact {
  const [daily] = games
    .flatMap(({ label, streaks }) => (streaks && (only ?? streaks.current > 0) ? { label, ...streaks } : []))
    .sort((a, b) => b.current - a.current);
  if (daily) {
    const game = only ? '' : ` em ${daily.label}`;
    return {
      line: `Sequência${game}: ${count(daily.current, 'dia')}${record(daily)}.`,
      value: number(daily.current),
      label: `${daily.current === 1 ? 'dia seguido' : 'dias seguidos'}${game}${record(daily)}`,
    };
  }
  const run = winStreaks(results);
  return {
    line: `Vitórias seguidas: ${run.current}${record(run)}.`,
    value: number(run.current),
    label: `${run.current === 1 ? 'vitória seguida' : 'vitórias seguidas'}${record(run)}`,
  };
}

function headline({ games, wins, points }: Totals, { line, ...streak }: Fact, place?: number): Block {
  return {
    type: 'paragraph',
    lines: present(
      `${count(games, 'partida')}, ${percent(wins, games)} de vitórias, ${count(points, 'ponto')}.`,
      line,
      place !== undefined && `${place}º lugar no ranking deste mês.`,
    ),
    highlights: present(
      { value: number(games), label: games === 1 ? 'partida' : 'partidas' },
      { value: percent(wins, games), label: 'de vitórias' },
      { value: number(points), label: 'pontos' },
      streak,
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
    headline(totalsOf(counted), streakOf(counted, games, only), standing?.place),
    ...summaryOfRounds(featured, only !== undefined),
  );
  const others = games.filter((game) => game !== featured);
  const eachGame = (others.length > 0 ? [...others, featured] : []).map(({ label, name: jogo }) => ({
    label: `Ver ${label}`,
    call: call('stats', { membro: memberId, jogo }),
  }));
  const buttons = [PLAY, { label: 'Ranking', call: call('ranking', { jogo: only?.name }) }, ...eachGame];
  return { message: { blocks, buttons, visual } };
}
