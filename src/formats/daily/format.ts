import { addDays, dayOf, later, momentOf, SECOND_MS } from '../../base/calendar.js';
import type { Variant } from '../../games/kind.js';
import type { Ending, OpenFormat, PlayerContext } from '../../play/model.js';
import { DAILY_BONUS, dayStreaks } from '../../play/points.js';
import { aside, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { code, countdown, joined, present, rich, type Text } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { dayWasPlayed } from '../../store/posts.js';
import { type DayOutcome, loadOutcomes, type Result } from '../../store/results.js';
import { anotherButton } from '../free.js';
import {
  dailyDeadline,
  dailyOf,
  type DailySeries,
  dailySlot,
  nextToPlay,
  othersButton,
  PLAY_BUTTON,
  progressButton,
  todaysProgress,
} from './dailies.js';
import { shareTogether } from './share.js';
import { wordsOfTheDay } from './words.js';

/** The day's post waits for a few more to finish. */
const POST_DELAY_MS = 4 * SECOND_MS;

export function streakLine(
  { request, timeZone }: PlayerContext,
  variant: Variant,
  history: readonly Result[],
): string | false {
  const results = history.filter(({ game }) => game === dailyOf(variant).name);
  const { current } = dayStreaks(results, dayOf(request.at, timeZone));
  return current > 0 && `Sequência: ${count(current, 'dia')}.`;
}

export const nextMidnight = ({ request: { at }, timeZone }: PlayerContext): Date =>
  momentOf(addDays(dayOf(at, timeZone), 1), 0, timeZone);

export const nextDayLine = (context: PlayerContext): Text => rich`Novas palavras ${countdown(nextMidnight(context))}.`;

function standingLine(outcomes: readonly DayOutcome[], { outcome, tries }: Ending): string | false {
  // A result that is voided, or out of the ranking, is not among them and has no place.
  if (!outcomes.some((one) => (outcome === 'won' ? one.won && one.tries === tries : !one.won))) return false;
  const sum = (some: readonly DayOutcome[]): number => some.reduce((total, { players }) => total + players, 0);
  const [players, wins] = [sum(outcomes), outcomes.filter(({ won }) => won)];
  if (players <= 1) return 'Você é a primeira pessoa daqui a terminar.';
  if (outcome !== 'won')
    return `Até agora, ${sum(wins)} de ${count(players, 'pessoa')} ${sum(wins) === 1 ? 'acertou' : 'acertaram'}.`;
  return `Você está em ${1 + sum(wins.filter((win) => win.tries < tries))}º lugar entre ${count(players, 'pessoa')}.`;
}

/** The same words for a whole server, once a day. */
export const daily: OpenFormat<DailySeries> = {
  name: 'daily',
  label: 'diaria',
  costOfGivingUp: 'Conta como derrota, zera a sua sequência, e hoje não há outra tentativa.',
  title: ({ variant, series }) => `${dailyOf(variant).label} nº ${series.number}`,
  countsAs: ({ variant, series }) => ({ game: dailyOf(variant).name, day: series.day, ranking: 'always' }),
  bonus: () => DAILY_BONUS,
  onEnded: ({ db, request }, { serverId, series: { day } }) =>
    dayWasPlayed(db, { serverId, day, dueAt: later(request.clock.now(), POST_DELAY_MS) }),
  share: shareTogether,
  during({ request: { at }, timeZone }, { series, variant, deadline }) {
    if (series.day >= dayOf(at, timeZone) || !deadline) return {};
    return {
      blocks: [aside(rich`É o jogo de ontem, e ainda vale para a sua sequência. Ele fecha ${countdown(deadline)}.`)],
      buttons: [{ label: 'Ir para o de hoje', call: call('diaria', { jogo: variant.name, hoje: 'sim' }) }],
    };
  },

  objection(options, kind) {
    const { category, level, seconds } = options;
    const chosen = (category && 'categoria') ?? (level && 'nivel') ?? (seconds && 'tempo');
    if (chosen)
      return rich`O jogo do dia é o mesmo para todos, então não tem ${code(chosen)}. Para escolher, jogue uma partida livre.`;
    // `/diaria` offers the options of all its games.
    const isForAnother = Object.entries(options).some(([name, value]) => value && !(name in kind.options));
    return isForAnother ? `Essa opção não vale para ${kind.variants[0].label}. Peça de novo sem ela.` : undefined;
  },

  async deal(context, setup) {
    const { timeZone, request } = context;
    const day = dayOf(request.at, timeZone);
    const { number, secrets } = await wordsOfTheDay(context, setup, day);
    const slot = dailySlot(setup.variant, day);
    return { secrets, series: { day, number }, slot, attempt: day, deadline: dailyDeadline(day, timeZone) };
  },

  async after(context, game, history) {
    const { serverId, ownerId, variant, series, ending } = game;
    const [progress, outcomes] = await Promise.all([
      todaysProgress(context, ownerId),
      loadOutcomes(context.db, { server: serverId, on: series.day, games: [dailyOf(variant).name] }),
    ]);
    const next = nextToPlay(progress);
    const outlook =
      next && series.day < dayOf(context.request.at, context.timeZone)
        ? 'Os jogos de hoje já estão esperando você.'
        : nextDayLine(context);
    return {
      blocks: [
        paragraph(
          ending && standingLine(outcomes, ending),
          joined(' ', streakLine(context, variant, history), outlook),
        ),
      ],
      buttons: present(
        next ? progressButton(next) : anotherButton(game),
        !context.request.direct && othersButton(series.day, variant),
      ),
    };
  },

  shared: (context, { variant }, history) => ({
    blocks: stack(paragraph(streakLine(context, variant, history))),
    buttons: [PLAY_BUTTON],
  }),
};
