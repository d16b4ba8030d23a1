// What a match's players do and see.
import { later } from '../../base/calendar.js';
import { Refusal } from '../../handler/refusal.js';
import { privateBoard } from '../../play/board.js';
import { loadPlayer, withSetup } from '../../play/load.js';
import { type AppContext, receiptOf } from '../../play/model.js';
import { begin } from '../../play/start.js';
import { resume } from '../../play/turn.js';
import { type Block, heading, paragraph, stack, warning } from '../../screen/blocks.js';
import { type Button, inPlace, type Message, type Reply } from '../../screen/reply.js';
import { showsOneMessage } from '../../screen/request.js';
import type { Text } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { endRounds, isGraded, type LiveChallenge, roundSlot, scheduleRedraw } from '../../store/challenges.js';
import { countEntrants, enter, type Entrant, loadEntrant } from '../../store/entrants.js';
import { loadGamesInSlots } from '../../store/games.js';
import { channelsMatch, claimCard, extendLobby } from '../../store/matches.js';
import { atomically } from '../../store/store.js';
import { resultButton } from '../challenge/card.js';
import { POSTING } from '../challenge/challenge.js';
import { cardButton, drawMatchCard, matchCall, refreshButton, rematchButton } from './card.js';
import { currentRound } from './format.js';
import { LOBBY_MS, matchOf, wasDownTooLong } from './match.js';

const STALLED = 'Esta disputa ficou parada por mais de 15 minutos, e termina sozinha daqui a pouco.';

/** A copy whose buttons work, since the card may have scrolled away. */
export async function showMatch(context: AppContext, { id }: { id: string }, note?: Text): Promise<Reply> {
  const challenge = await matchOf(context, id);
  const card = await drawMatchCard(context, challenge);
  const stalled =
    wasDownTooLong(challenge, context.request.at) && warning(`${STALLED} Para não esperar, use Encerrar.`);
  return inPlace({ ...card, blocks: stack(...card.blocks, stalled, note !== undefined && warning(note)) });
}

export function playersMessage(id: string, buttons: readonly Button[], ...blocks: Block[]): Message {
  return { blocks: stack(...blocks), buttons, address: matchCall('jogar', id) };
}

export function finalMessage(
  challenge: LiveChallenge,
  own: Pick<Entrant, 'place' | 'points'> | undefined,
  entrants: number,
): Message {
  const { id, match } = challenge;
  const place = entrants > 1 ? `ficou em ${own?.place ?? 0}º lugar entre ${count(entrants, 'pessoa')},` : 'terminou';
  const outcome = own?.points
    ? `Você ${place} com ${count(own.points, 'ponto')}.`
    : own && match.round > 0 && 'Desta vez você não pontuou.';
  const ungraded = isGraded(challenge) ? ', e não vale nota' : '';
  const text = paragraph(outcome, match.cutShort && `A última rodada foi interrompida${ungraded}.`);
  const message = playersMessage(id, [rematchButton(id), resultButton(id)], heading('Fim da disputa'), text);
  return { ...message, tone: own?.points ? 'good' : 'bad' };
}

/** Undefined if the player has had this round, or it ended just as they came. */
async function joinRound(app: AppContext, challenge: LiveChallenge): Promise<Reply | undefined> {
  const { db, kinds, request } = app;
  const dealt = currentRound(kinds, challenge);
  const context = await loadPlayer(app, { kind: dealt.setup.kind.name });
  const begun = await begin(context, dealt);
  if (!begun || begun.game.endedAt) return undefined;
  if (!begun.isNew) return resume(context, begun.game);

  const { match } = await matchOf(app, challenge.id);
  if (match.phase === 'round' && match.round === challenge.match.round)
    return inPlace(await privateBoard(context, begun.game));
  // The card is already showing the word.
  await endRounds(db, challenge.id, request.at, request.at, dealt.deal.slot ?? undefined);
  return undefined;
}

async function waitingScreen(context: AppContext, { id, serverId, rounds, match }: LiveChallenge): Promise<Message> {
  const { db, request } = context;
  // The page asks again after a reload or a dropped connection, which must not take the round's result away.
  const slot = roundSlot(id, match.round);
  const [played] = showsOneMessage(request) ? await loadGamesInSlots(db, serverId, [request.user.id], [slot]) : [];
  if (played?.endedAt && played.moves.length > 0)
    return privateBoard(await loadPlayer(context, { id: played.id }), withSetup(context, played));

  const coming =
    match.round === rounds.length
      ? 'O seu lugar aparece aqui no fim.'
      : `A ${match.phase === 'lobby' ? 'primeira' : 'próxima'} rodada aparece aqui, assim que começar.`;
  return playersMessage(
    id,
    [refreshButton(id, 'Atualizar'), cardButton(id)],
    heading('Você está na disputa!'),
    paragraph(coming),
  );
}

async function joinMatch(context: AppContext, challenge: LiveChallenge): Promise<Reply> {
  const { db, request } = context;
  const { id, rounds, match } = challenge;
  const board =
    match.phase === 'round' && request.at < match.phaseEndsAt ? await joinRound(context, challenge) : undefined;
  const isTooLate = !board && match.round === rounds.length && !(await loadEntrant(db, id, request.user.id));
  if (isTooLate) throw new Refusal('A última rodada já terminou. Espere o pódio e entre na revanche!');
  if (match.phase === 'lobby') await extendLobby(db, id, request.user.id, later(request.at, LOBBY_MS));
  if (!board) await atomically(db, (tx) => enter(tx, id, request, { round: match.round + 1, ref: request.answerRef }));
  await scheduleRedraw(db, id, request.clock.now());
  return board ?? inPlace(await waitingScreen(context, challenge));
}

export async function playMatch(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const { db, request } = context;
  const challenge = await matchOf(context, id);
  if (challenge.match.phase === 'over') {
    // A page that was away has missed the podium.
    if (showsOneMessage(request) && request.canPost) await scheduleRedraw(db, id, request.clock.now());
    return inPlace(finalMessage(challenge, await loadEntrant(db, id, request.user.id), await countEntrants(db, id)));
  }
  if (wasDownTooLong(challenge, request.at))
    return inPlace(playersMessage(id, [refreshButton(id, 'Atualizar')], heading('Disputa parada'), paragraph(STALLED)));

  const reply = await joinMatch(context, challenge);
  const replacesCard = challenge.cardRef === null && request.canPost && (await claimCard(db, id, POSTING));
  if (!replacesCard) return reply;
  const receipt = receiptOf({ about: 'card', challengeId: id });
  return { ...reply, post: { message: await drawMatchCard(context, challenge), receipt } };
}

export async function liveMatchCard(context: AppContext): Promise<Message | undefined> {
  const id = await channelsMatch(context.db, context.request.channelId);
  return id === undefined ? undefined : drawMatchCard(context, await matchOf(context, id));
}
