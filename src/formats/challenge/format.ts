import { later, SECOND_MS } from '../../base/calendar.js';
import type { Format } from '../../play/format.js';
import type { Scene } from '../../play/game.js';
import type { Table } from '../../play/load.js';
import { aside } from '../../screen/blocks.js';
import { countdown, rich } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { nudgeCard } from '../../store/challenges.js';
import { loadPoints } from '../../store/entrants.js';
import type { RoundSeries } from '../../store/game-records.js';
import { challengeCall } from './card.js';
import { isGraded } from './challenge.js';

/** Its card can wait for a few more to finish. */
const CARD_DELAY_MS = 2 * SECOND_MS;

interface ChallengeSeries extends RoundSeries {
  readonly scored: boolean;
  readonly practice?: boolean;
  readonly title?: string | null;
}

export async function runningTotal(
  { db }: Table,
  { series, ownerId }: Scene<RoundSeries>,
  where: string,
): Promise<string> {
  return `${where}: ${count(await loadPoints(db, series.challengeId, ownerId), 'ponto')}.`;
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
  withholds: (series) => (isGraded(series) ? 'A palavra aparece no resultado, quando o desafio terminar.' : undefined),
  total: (table, scene) => runningTotal(table, scene, 'No desafio'),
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
