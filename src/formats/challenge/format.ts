import type { Context } from '../../access/context.js';
import { later, SECOND_MS } from '../../base/calendar.js';
import type { Format, ShownGame } from '../../play/model.js';
import { aside } from '../../screen/blocks.js';
import { countdown, rich } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { closeFinishedRetakes } from '../../store/activities.js';
import { isGraded, scheduleRedraw } from '../../store/challenges.js';
import { loadPoints } from '../../store/entrants.js';
import type { RoundSeries } from '../../store/game-records.js';
import { challengeCall } from './card.js';
import { challengeOf, isOver, isRetaking } from './challenge.js';

/** So that one redraw of the card covers several players who finish at about the same time. */
const CARD_DELAY_MS = 2 * SECOND_MS;

interface ChallengeSeries extends RoundSeries {
  readonly scored: boolean;
  readonly retakeOf?: string | null;
  readonly title?: string | null;
}

export async function runningTotal({ db }: Context, game: ShownGame<RoundSeries>, where: string): Promise<string> {
  return `${where}: ${count(await loadPoints(db, game.series.challengeId, game.ownerId), 'ponto')}.`;
}

/** Somebody's words, which everyone plays once before a deadline. */
export const challenge: Format<ChallengeSeries> = {
  name: 'challenge',
  label: 'desafio',
  costOfGivingUp: 'Esta rodada conta como derrota, e não há outra tentativa.',
  title({ kind, variant, series }) {
    const title = series.title ?? `Desafio de ${variant.label}`;
    return kind.rules.wholeList ? title : `${title}, rodada ${series.round} de ${series.rounds}`;
  },
  objection: (options) => (Object.keys(options).length > 0 ? 'Aqui, as opções são as mesmas para todos.' : undefined),
  countsAs: ({ variant, series }) => ({ game: variant.name, ranking: 'always', casual: !series.scored }),
  async withholds(context, { series, secrets }) {
    if (!series.scored) return undefined;
    // It may have been made practice, or graded, since this round began.
    const graded = await challengeOf(context, series.challengeId);
    const isOut = !isGraded(graded) || (isOver(graded, context.request) && !(await isRetaking(context, graded)));
    if (isOut) return undefined;
    return `${secrets.length > 1 ? 'As palavras aparecem' : 'A palavra aparece'} no resultado, no fim do prazo.`;
  },
  total: (context, game) => runningTotal(context, game, 'Total'),
  async onEnded({ db, request }, { series: { challengeId, retakeOf } }) {
    const now = request.clock.now();
    await scheduleRedraw(db, challengeId, later(now, CARD_DELAY_MS));
    if (retakeOf) await closeFinishedRetakes(db, retakeOf, now);
  },
  // Friends could tell each other the words.
  whyUnscored: (series) =>
    series.scored ? undefined : 'Desafio entre amigos: os pontos valem só no placar dele, e não no ranking.',
  during: (_context, { deadline }) => ({
    blocks: deadline ? [aside(rich`O prazo termina ${countdown(deadline)}.`)] : [],
  }),
  after(_context, { series: { challengeId, round, rounds } }) {
    const [label, acao] = round < rounds ? ['Próxima palavra', 'jogar'] : ['Resultado', 'resultado'];
    return { buttons: [{ label, style: 'primary', call: challengeCall(acao, challengeId) }] };
  },
};
