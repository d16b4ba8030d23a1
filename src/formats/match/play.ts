import type { Context } from '../../access/context.js';
import { later, SECOND_MS } from '../../base/calendar.js';
import { type GameKind, kindNamed } from '../../games/kind.js';
import type { SharedOptions } from '../../games/rules.js';
import { Refusal, staleButton } from '../../handler/refusal.js';
import { privateBoard, receiptOf } from '../../play/board.js';
import type { Deal } from '../../play/format.js';
import type { Setup } from '../../play/game.js';
import { setupOf, sitAtGame, sitDown } from '../../play/load.js';
import { begin } from '../../play/start.js';
import { resume } from '../../play/turn.js';
import { inPlace, type Message, type Reply } from '../../screen/reply.js';
import { endRounds, type LiveChallenge, loadChallengeGames, nudgeCard, roundSlot } from '../../store/challenges.js';
import { countEntrants, enter, loadEntrant } from '../../store/entrants.js';
import { channelsMatch, claimCard } from '../../store/matches.js';
import { atomically } from '../../store/store.js';
import { POSTING, roundSeed } from '../challenge/challenge.js';
import { challengeOf } from '../challenge/play.js';
import { optionsForWords } from '../pool.js';
import { drawMatchCard, farewell, waitingMessage } from './card.js';
import { match as format, type MatchSeries } from './format.js';
import { catchUp, isLive } from './match.js';

export async function matchOf(context: Context, id: string): Promise<LiveChallenge> {
  const challenge = await challengeOf(context, id);
  if (!isLive(challenge)) throw staleButton();
  return (await catchUp(context.db, challenge, context.request)) === 'resumed' ? matchOf(context, id) : challenge;
}

/** The game of the round under way, which is the same for everyone, whenever they join. */
export function currentRound(
  kinds: readonly GameKind[],
  challenge: LiveChallenge,
): [Setup, SharedOptions, Deal<MatchSeries>] {
  const { id, secrets, match } = challenge;
  const { round, plan, ranking, phaseEndsAt } = match;
  const [planned, secret] = [plan[round - 1], secrets[round - 1]];
  if (!planned || !secret) throw new Error('No round is under way');
  const deal: Deal<MatchSeries> = {
    secrets: [secret],
    series: { challengeId: id, round, rounds: plan.length, ranking },
    slot: roundSlot(id, round),
    attempt: id,
    seed: roundSeed(challenge, round),
    startedAt: later(phaseEndsAt, -planned.seconds * SECOND_MS),
    deadline: phaseEndsAt,
  };
  return [
    { ...setupOf(kindNamed(kinds, planned.kind)), format },
    { ...optionsForWords(secrets), seconds: planned.seconds },
    deal,
  ];
}

/** Undefined if the player has had this round, or it ended just as they came. */
async function joinRound(context: Context, challenge: LiveChallenge): Promise<Reply | undefined> {
  const { db, kinds, request } = context;
  const [setup, options, deal] = currentRound(kinds, challenge);
  const seat = await sitDown(context, { kind: setup.kind.name });
  const begun = await begin(seat, setup, options, deal);
  if (!begun || begun.game.endedAt) return undefined;
  if (!begun.isNew) return resume(seat, begun.game);

  const { match } = await matchOf(context, challenge.id);
  if (match.phase === 'round' && match.round === challenge.match.round)
    return inPlace(await privateBoard(seat, begun.game));
  // The card is already showing the word.
  await endRounds(db, challenge.id, request.at, request.at, deal.slot ?? undefined);
  return undefined;
}

/** The page asks again after a reload or a dropped connection, which must not take the round's result away. */
async function waitingScreen(context: Context, challenge: LiveChallenge): Promise<Message> {
  const { db, request } = context;
  const slot = roundSlot(challenge.id, challenge.match.round);
  const [played] = request.web ? await loadChallengeGames(db, challenge, [request.user.id], [slot]) : [];
  if (!played?.endedAt || played.moves.length === 0) return waitingMessage(challenge);
  return privateBoard(...(await sitAtGame(context, kindNamed(context.kinds, played.kind), played.id)));
}

async function seatInMatch(context: Context, challenge: LiveChallenge): Promise<Reply> {
  const { db, request } = context;
  const { id, match } = challenge;
  const board =
    match.phase === 'round' && request.at < match.phaseEndsAt ? await joinRound(context, challenge) : undefined;
  const isTooLate = !board && match.round === match.plan.length && !(await loadEntrant(db, id, request.user.id));
  if (isTooLate) throw new Refusal('A última rodada já terminou. Espere o pódio e entre na revanche!');
  if (!board) await atomically(db, (tx) => enter(tx, id, request, { round: match.round + 1, ref: request.answerRef }));
  await nudgeCard(db, id, request.clock.now());
  return board ?? inPlace(await waitingScreen(context, challenge));
}

export async function playMatch(context: Context, { id }: { id: string }): Promise<Reply> {
  const { db, request } = context;
  const challenge = await matchOf(context, id);
  if (challenge.match.phase === 'over') {
    // A page that was away has missed the podium.
    if (request.web && request.web !== 'member') await nudgeCard(db, id, request.clock.now());
    return inPlace(farewell(challenge, await loadEntrant(db, id, request.user.id), await countEntrants(db, id)));
  }

  const reply = await seatInMatch(context, challenge);
  const replacesCard = challenge.cardRef === null && request.canPost && (await claimCard(db, id, POSTING));
  if (!replacesCard) return reply;
  return {
    ...reply,
    post: { message: await drawMatchCard(context, challenge), receipt: receiptOf({ about: 'card', challengeId: id }) },
  };
}

export async function liveMatchCard(context: Context): Promise<Message | undefined> {
  const id = await channelsMatch(context.db, context.request.channelId);
  return id === undefined ? undefined : drawMatchCard(context, await matchOf(context, id));
}
