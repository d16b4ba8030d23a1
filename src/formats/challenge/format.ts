import { later, SECOND_MS } from '../../base/calendar.js';
import type { Format } from '../../play/format.js';
import { aside } from '../../screen/blocks.js';
import { countdown, rich } from '../../screen/text.js';
import { nudgeCard } from '../../store/challenges.js';
import { challengeCall } from './card.js';
import type { RoundSeries } from './challenge.js';

/** Its card can wait for a few more to finish. */
const CARD_DELAY_MS = 2 * SECOND_MS;

interface ChallengeSeries extends RoundSeries {
  readonly scored: boolean;
  readonly title?: string | null;
}

/** Somebody's words, which everyone plays once before a deadline. */
export const challenge: Format<ChallengeSeries> = {
  name: 'challenge',
  label: 'desafio',
  isFree: false,
  costOfGivingUp: 'Esta rodada conta como derrota, e não há outra tentativa.',
  title: ({ variant, series }) =>
    `${series.title ?? `Desafio de ${variant.label}`}, rodada ${series.round} de ${series.rounds}`,
  objection: (options) =>
    Object.keys(options).length > 0 ? 'As opções de um desafio são as mesmas para todos.' : undefined,
  filing: ({ variant, series }) => ({ game: variant.name, ranking: 'always', casual: !series.scored }),
  onEnded: ({ db, clock }, { series }) => nudgeCard(db, series.challengeId, later(clock.now(), CARD_DELAY_MS)),
  // It may have been arranged.
  unscored: ({ series }) =>
    series.scored ? undefined : 'Desafio entre amigos: os pontos valem só no placar dele, e não no ranking.',
  during: (_table, { deadline }) => ({
    blocks: deadline ? [aside(rich`O desafio termina ${countdown(deadline)}.`)] : [],
  }),
  after(_table, { series: { challengeId, round, rounds } }) {
    const [label, acao] = round < rounds ? ['Próxima palavra', 'jogar'] : ['Resultado', 'resultado'];
    return { buttons: [{ label, style: 'primary', call: challengeCall(acao, challengeId) }] };
  },
};
