import type { Tally } from '../games/rules.js';
import type { Visual } from '../servers/settings.js';
import { totalsOf, type Result, type Streaks, type Totals } from './results.js';
import { call } from '../screen/call.js';
import type { Button, Message } from '../screen/reply.js';
import { TODAYS_WORD } from '../play/board-view.js';
import { count, lines, percent, plain, present } from '../views/text.js';

const BAR_CELLS = 10;
const PLAY: Button = { label: 'Jogar', style: 'primary', call: call('palavra', { modo: 'livre' }) };

/** A game as the statistics know it. */
export interface Discipline {
  readonly name: string;
  readonly label: string;
  readonly measure: keyof Tally;
  /** The best and the worst that a win can measure. */
  readonly range: readonly [number, number];
}

export interface Stats {
  readonly name: string;
  /** Set when they are somebody else's. */
  readonly otherId: string | undefined;
  /** The one game asked for, if any. */
  readonly only: Discipline | undefined;
  readonly totals: Totals;
  readonly winStreaks: Streaks | undefined;
  readonly dailyStreaks: Streaks | undefined;
  readonly place: number | undefined;
  readonly byGame: readonly (readonly [Discipline, readonly Result[]])[];
  readonly rounds: readonly [Discipline, readonly Result[]];
}

/** Full and empty cells differ in shape, so one bar serves both drawn styles. */
function bar(part: number, whole: number): string {
  const full = part === 0 ? 0 : Math.max(1, Math.round((BAR_CELLS * part) / whole));
  return '▰'.repeat(full) + '▱'.repeat(BAR_CELLS - full);
}

function summaryOfRounds([{ label, measure, range }, results]: Stats['rounds'], visual: Visual): string {
  const [best, worst] = range;
  const line = (name: string, counts: (result: Result) => boolean): string => {
    const times = results.filter(counts).length;
    const figure = `${name}: ${percent(times, results.length)}`;
    return visual === 'texto' ? `${figure}.` : `${bar(times, results.length)} ${figure}`;
  };
  const values = Array.from({ length: worst - best + 1 }, (_, index) => best + index);
  return lines(
    `**Resumo das rodadas de ${label}**`,
    ...values.map((value) =>
      line(
        `${measure === 'tries' ? 'Tentativas' : 'Erros'} ${value}`,
        (result) => result.won && result[measure] === value,
      ),
    ),
    line('Não acertou', ({ won }) => !won),
  );
}

function describeTotals({ games, wins, points }: Totals): string {
  return `${count(games, 'partida')}, ${percent(wins, games)} de vitórias, ${count(points, 'ponto')}.`;
}

export function statsMessage(stats: Stats, visual: Visual): Message {
  const { name, only, totals, winStreaks, dailyStreaks, place, byGame, rounds } = stats;
  return {
    blocks: present(
      `### Estatísticas de ${plain(name)}${only ? `: ${only.label}` : ''}`,
      lines(
        describeTotals(totals),
        winStreaks && `Vitórias seguidas: ${winStreaks.current} (melhor: ${winStreaks.best}).`,
        dailyStreaks &&
          `Sequência na palavra do dia: ${count(dailyStreaks.current, 'dia')} (melhor: ${dailyStreaks.best}).`,
        place !== undefined && `${place}º lugar no ranking deste mês.`,
      ),
      byGame.length > 1 &&
        lines(...byGame.map(([{ label }, results]) => `**${label}**: ${describeTotals(totalsOf(results))}`)),
      summaryOfRounds(rounds, visual),
    ),
    buttons: [
      PLAY,
      { label: 'Ranking', call: call('ranking', { jogo: only?.name }) },
      ...byGame
        .filter((game) => game !== rounds)
        .map(([{ name: jogo, label }]) => ({
          label: `Resumo de ${label}`,
          call: call('stats', { membro: stats.otherId, jogo }),
        })),
    ],
  };
}

export const INVITATIONS: readonly Button[] = [PLAY, { label: 'Palavra do dia', style: 'success', call: TODAYS_WORD }];

export function noStatsMessage(own: boolean, only: Discipline | undefined): Message {
  const nothing = `ainda não terminou nenhuma partida${only ? ` de ${only.label}` : ''} por aqui.`;
  return {
    blocks: [own ? `Você ${nothing} Que tal a primeira?` : `Essa pessoa ${nothing} Que tal chamá-la com \`/desafio\`?`],
    buttons: own ? INVITATIONS : [],
  };
}
