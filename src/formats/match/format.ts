import { SECOND_MS } from '../../base/calendar.js';
import type { Format } from '../../play/format.js';
import { aside } from '../../screen/blocks.js';
import { loadChallenge, nudgeCard } from '../../store/challenges.js';
import type { RoundSeries } from '../../store/game-records.js';
import type { Ranking } from '../../store/results.js';
import { runningTotal } from '../challenge/format.js';
import { matchCall, playButton, refreshButton } from './card.js';
import { catchUp, isLive, SPEED_BONUS } from './match.js';

export interface MatchSeries extends RoundSeries {
  readonly ranking: Ranking;
}

/** Everyone gets each word at once, against the clock. */
export const match: Format<MatchSeries> = {
  name: 'match',
  label: 'disputa',
  isFree: false,
  isLive: true,
  costOfGivingUp: 'Você fica sem os pontos desta rodada.',
  title: ({ variant, series }) => `Disputa, rodada ${series.round} de ${series.rounds}: ${variant.label}`,
  address: ({ challengeId }) => matchCall('jogar', challengeId),
  objection: (options) =>
    Object.keys(options).length > 0 ? 'As opções de uma disputa são as mesmas para todos.' : undefined,
  filing: ({ variant, series }) => ({
    game: variant.name,
    ranking: series.ranking,
    casual: series.ranking !== 'always',
  }),
  bonus({ deadline, options: { seconds = Infinity } }, at) {
    const shareLeft = (Number(deadline) - at.getTime()) / (seconds * SECOND_MS);
    return Math.round(SPEED_BONUS * Math.min(Math.max(shareLeft, 0), 1));
  },
  async catchUp(table, { serverId, series }) {
    const challenge = await loadChallenge(table.db, serverId, series.challengeId);
    return challenge && isLive(challenge) ? catchUp(table.db, challenge, table) : 'running';
  },
  withholds: (_series, ending) => (ending === 'timedOut' ? undefined : 'A palavra aparece no fim da rodada.'),
  total: (table, scene) => runningTotal(table, scene, 'Na disputa'),
  onEnded: ({ db, clock }, { series }) => nudgeCard(db, series.challengeId, clock.now()),
  during: () => ({}),
  after(_table, { series: { challengeId, round, rounds, ranking }, finale }) {
    const isLast = round === rounds;
    const next = isLast ? 'O seu lugar aparece aqui no fim.' : 'A próxima rodada aparece aqui, sozinha.';
    // In a member's match, whoever sat a round out is not dealt the next one unasked.
    const sitsOut = finale?.isVoid === true && ranking !== 'always';
    return {
      blocks: sitsOut ? [] : [aside(next)],
      buttons: [(sitsOut ? playButton : refreshButton)(challengeId, isLast ? 'Ver o meu lugar' : 'Próxima rodada')],
    };
  },
};
