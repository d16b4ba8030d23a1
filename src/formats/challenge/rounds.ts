import type { Context } from '../../app/context.js';
import { staleButton } from '../../app/refusal.js';
import { later } from '../../base/calendar.js';
import { kindNamed } from '../../games/kind.js';
import { begin } from '../../play/begin.js';
import { GRACE_MS } from '../../play/clock.js';
import type { Game } from '../../play/game.js';
import { revive, setupOf } from '../../play/setup.js';
import { sitDown, type Seat } from '../../play/table.js';
import { resume } from '../../play/turn.js';
import { inPlace, notice, type Reply } from '../../screen/reply.js';
import { isEditor } from '../../servers/access.js';
import { closeChallenge, loadChallenge, loadChallengeGames } from '../../store/challenges.js';
import { loadGame } from '../../store/games.js';
import type { Db } from '../../store/store.js';
import { resultButton } from './card.js';
import { roundSeed, roundSlot, roundSlots, type Challenge } from './challenge.js';
import { challenge as format } from './format.js';

export async function challengeOf({ db, request }: Context, id: string): Promise<Challenge> {
  const challenge = await loadChallenge(db, request.serverId, id);
  if (!challenge) throw staleButton();
  return challenge;
}

export function closeEarly(db: Db, challengeId: string, at: Date): Promise<void> {
  return closeChallenge(db, challengeId, at, later(at, GRACE_MS));
}

/** The round that the player is on, started if need be. Undefined once they have had them all. */
async function openRound(seat: Seat, challenge: Challenge): Promise<Game | undefined> {
  const { db, kinds, request } = seat;
  const { id: challengeId, secrets, scored, hint, deadline } = challenge;
  const games = await loadChallengeGames(db, challenge, [request.user.id], roundSlots(challenge));
  const open = games.find(({ endedAt }) => !endedAt);
  const secret = secrets[games.length];
  if (open || !secret) return open && revive(kinds, open);

  const kind = kindNamed(kinds, challenge.kind);
  const round = games.length + 1;
  const begun = await begin(
    seat,
    { ...setupOf(kind), format },
    hint === null || kind.rules.opensWithHints ? {} : { hint },
    {
      secrets: [secret],
      series: { challengeId, round, rounds: secrets.length, scored },
      slot: roundSlot(challengeId, round),
      attempt: challengeId,
      seed: roundSeed(challenge, round),
      deadline,
    },
  );

  // Closing the challenge just now would have missed this round.
  const latest = await challengeOf(seat, challengeId);
  if (!begun || latest.deadline >= deadline) return begun?.game;
  await closeEarly(db, challengeId, latest.deadline);
  const closed = await loadGame(db, begun.game.id);
  return closed && revive(kinds, closed);
}

export async function playChallenge(context: Context, { id }: { id: string }): Promise<Reply> {
  const { at, user } = context.request;
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  const seeResult = (text: string): Reply => inPlace({ ...notice(text), buttons: [resultButton(id)] });
  if (at >= challenge.deadline) return seeResult('Este desafio já terminou.');
  if (challenge.author.id === user.id && !challenge.drawn)
    return seeResult('Quem escolhe as palavras não compete, mas pode acompanhar.');

  const seat = await sitDown(context, { kind: challenge.kind });
  const game = await openRound(seat, challenge);
  return game
    ? resume(seat, game)
    : seeResult(`Você já jogou este desafio${(await isEditor(context)) ? ', ou viu as palavras' : ''}.`);
}
