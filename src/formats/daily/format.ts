import { addDays, dayOf, momentOf } from '../../base/calendar.js';
import type { Variant } from '../../games/kind.js';
import type { OpenFormat } from '../../play/format.js';
import type { Table } from '../../play/load.js';
import { DAILY_BONUS, dayStreaks } from '../../play/points.js';
import { aside, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { code, countdown, joined, rich, type Text } from '../../screen/text.js';
import { count, number } from '../../screen/wording.js';
import { loadTurnout, type Result, type Turnout } from '../../store/results.js';
import { anotherButton } from '../free.js';
import { dailyDeadline, type DailySeries, dailySlot, nextToPlay, progressButton, todaysProgress } from './dailies.js';
import { wordsOfTheDay } from './words.js';

const dailyOf = (variant: Variant): Pick<Variant, 'name' | 'label'> => variant.daily ?? variant;

export function streakLine({ at, timeZone }: Table, variant: Variant, history: readonly Result[]): string | false {
  const results = history.filter(({ game }) => game === dailyOf(variant).name);
  const { current } = dayStreaks(results, dayOf(at, timeZone));
  return current > 0 && `Sequência: ${count(current, 'dia')}.`;
}

export const nextMidnight = ({ at, timeZone }: Table): Date => momentOf(addDays(dayOf(at, timeZone), 1), 0, timeZone);

export const nextDayLine = (table: Table): Text => rich`Novas palavras ${countdown(nextMidnight(table))}.`;

function turnoutLine({ players, winners, meanTries }: Turnout): Text {
  if (players <= 1) return 'Você é a primeira pessoa daqui a terminar.';
  const mean =
    winners > 0
      ? `, com média de ${number(Math.round(10 * meanTries) / 10)} ${meanTries < 2 ? 'tentativa' : 'tentativas'}`
      : '';
  return rich`Por aqui, até agora: ${count(winners, 'acerto')} entre ${count(players, 'pessoa')}${mean}.`;
}

/** The same words for a whole server, once a day. */
export const daily: OpenFormat<DailySeries> = {
  name: 'daily',
  label: 'diaria',
  isFree: false,
  costOfGivingUp: 'Conta como derrota, zera a sua sequência, e hoje não há outra tentativa.',
  title: ({ variant, series }) => `${dailyOf(variant).label} nº ${series.number}`,
  filing: ({ variant, series }) => ({ game: dailyOf(variant).name, day: series.day, ranking: 'always' }),
  bonus: () => DAILY_BONUS,
  during({ at, timeZone }, { series, variant, deadline }) {
    if (series.day === dayOf(at, timeZone) || !deadline) return {};
    return {
      blocks: [aside(rich`É o jogo de ontem, e ainda vale para a sua sequência. Ele fecha ${countdown(deadline)}.`)],
      buttons: [{ label: 'Ir para o de hoje', call: call('diaria', { jogo: variant.name, hoje: 'sim' }) }],
    };
  },

  objection({ category, level, seconds }) {
    const chosen = (category && 'categoria') ?? (level && 'nivel') ?? (seconds && 'tempo');
    if (!chosen) return undefined;
    return rich`O jogo do dia é o mesmo para todos, então não tem ${code(chosen)}. Para escolher, jogue uma partida livre.`;
  },

  async deal(seat, setup) {
    const { at, timeZone, request } = seat;
    const day = dayOf(at, timeZone);
    const { number, secrets } = await wordsOfTheDay(seat, request.serverId, setup, day);
    const slot = dailySlot(setup.variant, day);
    return { secrets, series: { day, number }, slot, attempt: day, deadline: dailyDeadline(day, timeZone) };
  },

  async after(table, scene, history) {
    const { serverId, ownerId, variant, series } = scene;
    const [progress, turnout] = await Promise.all([
      todaysProgress(table, serverId, ownerId),
      loadTurnout(table.db, serverId, dailyOf(variant).name, series.day),
    ]);
    const next = nextToPlay(progress);
    const outlook =
      next && series.day < dayOf(table.at, table.timeZone)
        ? 'Os jogos de hoje já estão esperando você.'
        : nextDayLine(table);
    return {
      blocks: [paragraph(turnoutLine(turnout), joined(' ', streakLine(table, variant, history), outlook))],
      buttons: next ? [progressButton(next), { ...anotherButton(scene), style: undefined }] : [anotherButton(scene)],
    };
  },

  shared: (table, { variant }, history) => ({
    blocks: stack(paragraph(streakLine(table, variant, history))),
    buttons: [{ label: 'Jogar', style: 'primary', call: call('diaria', { jogo: variant.name }) }],
  }),
};
