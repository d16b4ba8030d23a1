import type { Context } from '../../access/context.js';
import { isEditor } from '../../access/rights.js';
import { later } from '../../base/calendar.js';
import { type GameKind, kindNamed } from '../../games/kind.js';
import type { Secret, SharedOptions } from '../../games/rules.js';
import { Refusal, staleButton } from '../../handler/refusal.js';
import { type Game, GRACE_MS } from '../../play/game.js';
import { revive, type Seat, setupOf, sitDown } from '../../play/load.js';
import { begin } from '../../play/start.js';
import { resume } from '../../play/turn.js';
import { news, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { PAGE_SIZE } from '../../screen/paging.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import {
  type Challenge,
  closeChallenge,
  loadChallenge,
  loadChallengeGames,
  loadChallenges,
  roundSlot,
  roundSlots,
} from '../../store/challenges.js';
import { loadPupil } from '../../store/classes.js';
import { loadRoundsFinished } from '../../store/entrants.js';
import { loadGame } from '../../store/games.js';
import type { Db } from '../../store/store.js';
import { setRoundVoided } from '../../store/voiding.js';
import { optionsForWords } from '../pool.js';
import { challengeList, drawChallengeCard, type OwnProgress, posterOf, progressLine, resultButton } from './card.js';
import { countedRounds, isOpenTo, roundSeed, takesMoves } from './challenge.js';
import { challenge as format } from './format.js';

/** Where the asker is in each of these open challenges. */
export async function loadOwnProgress(
  { db, request }: Context,
  challenges: readonly Challenge[],
): Promise<OwnProgress[]> {
  const { serverId: classId, user } = request;
  const ids = challenges.map(({ id }) => id);
  const [finished, pupil] = await Promise.all([
    loadRoundsFinished(db, user.id, ids),
    loadPupil(db, { classId, id: user.id }),
  ]);
  return challenges.map((challenge) => ({
    finished: finished.get(challenge.id),
    mustWait: pupil !== undefined && !finished.has(challenge.id) && !isOpenTo(challenge, pupil),
  }));
}

export async function challengeOf({ db, request }: Context, id: string): Promise<Challenge> {
  const challenge = await loadChallenge(db, request.serverId, id);
  if (!challenge) throw new Refusal('Isso foi apagado, e não dá mais para jogar nem ver o resultado.');
  return challenge;
}

export function closeEarly(db: Db, challengeId: string, at: Date): Promise<void> {
  return closeChallenge(db, challengeId, at, later(at, GRACE_MS));
}

function optionsOf(
  { rules }: GameKind,
  { secrets, hint, showsClues, needsAccents }: Challenge,
  { clue }: Secret,
): SharedOptions {
  const shown = rules.opensWithHints ? null : showsClues ? clue : hint;
  return {
    ...optionsForWords(secrets),
    ...(shown !== null && { hint: shown }),
    ...(needsAccents && { accents: true }),
  };
}

/** Closing the challenge or voiding the round just now would have missed a game that was being saved. */
async function caughtUp(seat: Seat, { id, deadline }: Challenge, round: number, game: Game): Promise<Game | undefined> {
  const { db, kinds, at } = seat;
  const latest = await challengeOf(seat, id);
  if (latest.voided.includes(round)) await setRoundVoided(db, latest, round, true, at);
  else if (latest.deadline < deadline) await closeEarly(db, id, latest.deadline);
  else return game;
  const stopped = await loadGame(db, game.id);
  return stopped && revive(kinds, stopped);
}

/** The round that the player is on, started if need be. Undefined once they have had them all. */
async function openRound(seat: Seat, challenge: Challenge): Promise<Game | undefined> {
  const { db, kinds, request } = seat;
  const { id: challengeId, secrets, title, scored, practice, deadline } = challenge;
  const games = await loadChallengeGames(db, challenge, [request.user.id], roundSlots(challenge));
  const open = games.find(({ endedAt }) => !endedAt);
  const round =
    countedRounds(challenge).find((one) => !games.some(({ slot }) => slot === roundSlot(challengeId, one))) ?? 0;
  const secret = secrets[round - 1];
  if (open || !secret) return open && revive(kinds, open);

  const kind = kindNamed(kinds, challenge.kind);
  const begun = await begin(seat, { ...setupOf(kind), format }, optionsOf(kind, challenge, secret), {
    secrets: [secret],
    series: { challengeId, round, rounds: secrets.length, title, scored, practice },
    slot: roundSlot(challengeId, round),
    attempt: challengeId,
    seed: roundSeed(challenge, round),
    deadline,
  });
  return begun && caughtUp(seat, challenge, round, begun.game);
}

/** The card, and where its reader is. */
export async function showCard(context: Context, { id }: { id: string }): Promise<Reply> {
  const { kinds, request } = context;
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  const card = await drawChallengeCard(context, challenge, request);
  const isPlayer = takesMoves(challenge, request.at) && challenge.author.id !== request.user.id;
  const [own] = isPlayer ? await loadOwnProgress(context, [challenge]) : [];
  return inPlace({
    ...card,
    blocks: stack(...card.blocks, own && news(strong(progressLine(posterOf(kinds, challenge), own)))),
    buttons: own?.mustWait ? [] : card.buttons,
    // The public card, which has the usual address, must not take this one's place.
    address: call('desafio', { acao: 'cartao', desafio: id, pessoal: 'sim' }),
  });
}

export async function playChallenge(context: Context, { id }: { id: string }): Promise<Reply> {
  const { at, user, roleIds } = context.request;
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  const seeResult = (text: string): Reply => inPlace({ ...notice(text), buttons: [resultButton(id)] });
  if (!takesMoves(challenge, at)) return seeResult('Este desafio já terminou.');
  if (countedRounds(challenge).length === 0) return seeResult('Todas as rodadas deste desafio foram anuladas.');
  if (challenge.author.id === user.id && !challenge.drawn)
    return seeResult('Quem escolhe as palavras não compete, mas pode acompanhar.');

  const { roleId } = challenge;
  if (roleId !== null && !roleIds.includes(roleId) && !(await isEditor(context))) {
    throw new Refusal(rich`Este desafio é só para quem tem o cargo ${{ type: 'role', id: roleId }}.`);
  }

  const [own] = context.request.web === 'pupil' ? await loadOwnProgress(context, [challenge]) : [];
  if (own?.mustWait) return showCard(context, { id });
  const seat = await sitDown(context, { kind: challenge.kind });
  const game = await openRound(seat, challenge);
  return game
    ? resume(seat, game)
    : seeResult(`Você já jogou este desafio${(await isEditor(context)) ? ', ou viu as palavras' : ''}.`);
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: Context, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request.serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const posters = found.slice(0, PAGE_SIZE).map((challenge) => posterOf(kinds, challenge));
  return inPlace(challengeList(posters, page, found.length > PAGE_SIZE, request.at));
}
