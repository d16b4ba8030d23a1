import type { Context } from '../../access/context.js';
import { addDays, type Day, dayOf, momentOf } from '../../base/calendar.js';
import { without } from '../../dictionary/draw.js';
import { BUILT_IN_ONLY, loadConcealment } from '../../dictionary/load.js';
import { DEFAULT_PREFERENCES, type Variant } from '../../games/kind.js';
import { wordsOf } from '../../games/rules.js';
import type { OpenFormat, PlayerContext, Setup } from '../../play/model.js';
import { DAILY_BONUS, dayStreaks } from '../../play/points.js';
import { aside, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { code, countdown, joined, rich, type Text } from '../../screen/text.js';
import { count, number } from '../../screen/wording.js';
import { createDailyWords, type DailyWords, loadDailyWords, loadPasses, markSeen } from '../../store/draws.js';
import { loadTurnout, type Result, type Turnout } from '../../store/results.js';
import { loadServer } from '../../store/servers.js';
import { anotherButton } from '../free.js';
import { createDealer, emptyPool, liveDailyWords, poolOf } from '../pool.js';
import { dailyDeadline, type DailySeries, dailySlot, nextToPlay, progressButton, todaysProgress } from './dailies.js';

/** The owner under which the daily games' past words are recorded, as a player's are under their id. */
const DAILY_DRAW = 'diaria';

async function drawDailyWords({ db, request }: Context, setup: Setup, day: Day): Promise<void> {
  const { kind, variant } = setup;
  const server = await loadServer(db, request.serverId);
  const concealment = await loadConcealment(db, server, request);
  const passes = await loadPasses(db, server.id, DAILY_DRAW);
  // Not members' own challenges, which could be filled with every word but one.
  const inPlay = await liveDailyWords(db, server, request);
  const options = kind.defaults?.(setup, DEFAULT_PREFERENCES) ?? {};
  const pools = [
    // A short list would come round every few days, so once it is used up the built-in entries take over.
    server.ownWordsOnly ? poolOf(concealment.visible, kind, options, true).filter(({ word }) => !passes.has(word)) : [],
    poolOf(concealment.visible, kind, options, false),
    poolOf(BUILT_IN_ONLY, kind, options, false),
  ];

  const dealer = createDealer(concealment, passes);
  const secrets = dealer.deal(setup, variant.words, ...pools.map((pool) => without(pool, inPlay)));
  if (!secrets) throw emptyPool(kind, options, { at: request.at, wanted: variant.words, server });
  if (await createDailyWords(db, server.id, { variant: variant.name, day, secrets })) {
    await markSeen(db, server.id, DAILY_DRAW, wordsOf(secrets), dealer.pass);
  }
}

async function loadOrDraw(context: Context, setup: Setup, day: Day): Promise<DailyWords> {
  const stored = await loadDailyWords(context.db, context.request.serverId, day);
  const found = stored.find(({ variant }) => variant === setup.variant.name);
  if (found) return found;
  await drawDailyWords(context, setup, day);
  return loadOrDraw(context, setup, day);
}

/** The database keeps only the first draw. This spares a crowd that asks at once from making a draw each. */
const underWay = new Map<string, Promise<DailyWords>>();

function wordsOfTheDay(context: Context, setup: Setup, day: Day): Promise<DailyWords> {
  const key = `${context.request.serverId}:${setup.variant.name}:${day}`;
  const words = underWay.get(key) ?? loadOrDraw(context, setup, day).finally(() => underWay.delete(key));
  underWay.set(key, words);
  return words;
}

const dailyOf = (variant: Variant): Pick<Variant, 'name' | 'label'> => variant.daily ?? variant;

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

function turnoutLine({ players, winners, meanTries }: Turnout): Text {
  if (players <= 1) return 'Você é a primeira pessoa daqui a terminar.';
  const tries = `${number(Math.round(10 * meanTries) / 10)} ${meanTries < 2 ? 'tentativa' : 'tentativas'}`;
  const mean = winners > 0 ? `, com média de ${tries}` : '';
  return rich`Por aqui, até agora: ${count(winners, 'acerto')} entre ${count(players, 'pessoa')}${mean}.`;
}

/** The same words for a whole server, once a day. */
export const daily: OpenFormat<DailySeries> = {
  name: 'daily',
  label: 'diaria',
  costOfGivingUp: 'Conta como derrota, zera a sua sequência, e hoje não há outra tentativa.',
  title: ({ variant, series }) => `${dailyOf(variant).label} nº ${series.number}`,
  countsAs: ({ variant, series }) => ({ game: dailyOf(variant).name, day: series.day, ranking: 'always' }),
  bonus: () => DAILY_BONUS,
  during({ request: { at }, timeZone }, { series, variant, deadline }) {
    if (series.day >= dayOf(at, timeZone) || !deadline) return {};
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

  async deal(context, setup) {
    const { timeZone, request } = context;
    const day = dayOf(request.at, timeZone);
    const { number, secrets } = await wordsOfTheDay(context, setup, day);
    const slot = dailySlot(setup.variant, day);
    return { secrets, series: { day, number }, slot, attempt: day, deadline: dailyDeadline(day, timeZone) };
  },

  async after(context, game, history) {
    const { serverId, ownerId, variant, series } = game;
    const [progress, turnout] = await Promise.all([
      todaysProgress(context, ownerId),
      loadTurnout(context.db, serverId, dailyOf(variant).name, series.day),
    ]);
    const next = nextToPlay(progress);
    const outlook =
      next && series.day < dayOf(context.request.at, context.timeZone)
        ? 'Os jogos de hoje já estão esperando você.'
        : nextDayLine(context);
    return {
      blocks: [paragraph(turnoutLine(turnout), joined(' ', streakLine(context, variant, history), outlook))],
      buttons: next ? [progressButton(next), { ...anotherButton(game), style: undefined }] : [anotherButton(game)],
    };
  },

  shared: (context, { variant }, history) => ({
    blocks: stack(paragraph(streakLine(context, variant, history))),
    buttons: [{ label: 'Jogar', style: 'primary', call: call('diaria', { jogo: variant.name }) }],
  }),
};
