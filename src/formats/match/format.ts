import { SECOND_MS } from '../../base/calendar.js';
import type { GameKind } from '../../games/kind.js';
import type { Format } from '../../play/model.js';
import type { Dealt } from '../../play/start.js';
import { aside, news } from '../../screen/blocks.js';
import { strong } from '../../screen/text.js';
import { type LiveChallenge, loadChallenge, scheduleRedraw } from '../../store/challenges.js';
import type { RoundSeries } from '../../store/game-records.js';
import type { Ranking } from '../../store/results.js';
import { challengeOf, dealRound } from '../challenge/challenge.js';
import { runningTotal } from '../challenge/format.js';
import { matchCall, PAUSED, playButton, refreshButton } from './card.js';
import { catchUp, isLive, isPaused, SPEED_BONUS } from './match.js';

interface MatchSeries extends RoundSeries {
  readonly ranking: Ranking;
  /** The match ended while this game was open. */
  readonly cutShort?: boolean;
  /** Copied from the match, so that a move need not load it. */
  readonly paused?: boolean;
  readonly skipped?: boolean;
}

/** Everyone gets each word at once, against the clock. */
export const match: Format<MatchSeries> = {
  name: 'match',
  label: 'disputa',
  isLive: true,
  costOfGivingUp: 'Você fica sem os pontos desta rodada.',
  title: ({ variant, series }) => `Disputa, rodada ${series.round} de ${series.rounds}: ${variant.label}`,
  address: ({ challengeId }) => matchCall('jogar', challengeId),
  objection: (options) =>
    Object.keys(options).length > 0 ? 'As opções de uma disputa são as mesmas para todos.' : undefined,
  countsAs: ({ variant, series }) => ({
    game: variant.name,
    ranking: series.ranking,
    casual: series.ranking !== 'always',
  }),
  bonus({ deadline, options: { seconds = Infinity } }, at) {
    const shareLeft = (Number(deadline) - at.getTime()) / (seconds * SECOND_MS);
    return Math.round(SPEED_BONUS * Math.min(Math.max(shareLeft, 0), 1));
  },
  async catchUp({ db, request }, { serverId, series }) {
    const challenge = await loadChallenge(db, serverId, series.challengeId);
    return challenge && isLive(challenge) ? catchUp(db, challenge, request) : 'running';
  },
  isPaused: ({ paused }) => paused === true,
  // A pause can outlast the 15 minutes in which Discord lets a private board be edited.
  during: (_context, { series: { paused, challengeId } }) =>
    paused
      ? { blocks: [news(strong(PAUSED))], buttons: [{ ...refreshButton(challengeId, 'Atualizar'), style: undefined }] }
      : {},
  whyVoid({ series, moves }, outcome) {
    if (outcome !== 'timedOut') return undefined;
    if (series.skipped) return 'Esta rodada foi pulada';
    if (series.cutShort) return 'A disputa terminou no meio desta rodada';
    return moves.length === 0 ? 'A rodada terminou sem nenhum chute seu' : undefined;
  },
  async withholds(context, { stop, series }) {
    const { match } = stop === 'timedOut' ? {} : await challengeOf(context, series.challengeId);
    return match?.phase === 'round' && match.round === series.round ? 'A palavra aparece no fim da rodada.' : undefined;
  },
  total: (context, game) => runningTotal(context, game, 'Na disputa'),
  onEnded: ({ db, request }, { series }) => scheduleRedraw(db, series.challengeId, request.clock.now()),
  after(_context, { series: { challengeId, round, rounds, ranking, skipped }, ending }) {
    const isLast = round === rounds;
    const next = isLast ? 'O seu lugar aparece aqui no fim.' : 'A próxima rodada aparece aqui, sozinha.';
    // In a member's match, whoever sat a round out is not dealt the next one unasked.
    const sitsOut = ending?.whyVoid !== undefined && ranking !== 'always' && !skipped;
    return {
      blocks: sitsOut ? [] : [aside(next)],
      buttons: [(sitsOut ? playButton : refreshButton)(challengeId, isLast ? 'Ver o meu lugar' : 'Próxima rodada')],
    };
  },
};

/** The game of the round under way. */
export const currentRound = (kinds: readonly GameKind[], challenge: LiveChallenge): Dealt =>
  dealRound(kinds, challenge, challenge.match.round, match, {
    ranking: challenge.match.ranking,
    paused: isPaused(challenge.match),
  });
