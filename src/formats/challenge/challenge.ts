// What challenges and matches have in common.
import type { Context } from '../../access/context.js';
import { isPupil } from '../../access/rights.js';
import { later, SECOND_MS } from '../../base/calendar.js';
import { certainTime, type Moment } from '../../base/clock.js';
import { type GameKind, gameNamed } from '../../games/kind.js';
import { deleted } from '../../handler/refusal.js';
import { AUDIENCES } from '../../play/audiences.js';
import type { Format } from '../../play/model.js';
import type { Dealt } from '../../play/start.js';
import {
  type Challenge,
  isGraded,
  loadChallenge,
  loadOpenChallenges,
  roundSlot,
  secretsOf,
} from '../../store/challenges.js';
import type { Enrolment } from '../../store/classes.js';
import { loadEntrant } from '../../store/entrants.js';
import { properSpelling } from '../../words/built-in.js';

export const DEFAULT_HOURS = 24;
export const DEFAULT_ROUNDS = 5;
export const MOST_ROUNDS = 20;
/** Words, for a game that makes one puzzle of them all. */
export const FEWEST_IN_ONE = 2;
export const LONGEST_TITLE = 60;

export const mostWordsIn = ({ rules }: GameKind): number => rules.wholeList?.mostWords ?? MOST_ROUNDS;

/** The `cardRef` of a card that is still being posted. */
export const POSTING = '';

export async function challengeOf({ db, request }: Context, id: string): Promise<Challenge> {
  const challenge = await loadChallenge(db, request.serverId, id);
  // A second sitting is only for its pupil.
  if (!challenge || (isPupil(request) && (challenge.pupilId ?? request.user.id) !== request.user.id)) throw deleted();
  return challenge;
}

/** The game of one round, from 1, as each of its players is dealt it. */
export function dealRound(
  kinds: readonly GameKind[],
  challenge: Challenge,
  round: number,
  format: Format,
  series: object,
): Dealt {
  const { id, rounds, seed, hint, showsClues, needsAccents, deadline, match } = challenge;
  const planned = rounds[round - 1];
  if (!planned) throw new Error('No such round');
  const { secrets, seconds } = planned;
  const { kind, variant } = gameNamed(kinds, planned);
  const clue = kind.rules.opensWithHints ? null : showsClues ? secrets[0].clue : hint;
  // One unknown word is enough, since a list in another language may well hold PIANO.
  const isForeign = secretsOf(challenge).some(({ word }) => properSpelling(word) === undefined);
  return {
    setup: { kind, variant, audience: AUDIENCES.player, format },
    options: {
      ...(isForeign && { anyLetters: true }),
      ...(clue !== null && { hint: clue }),
      ...(needsAccents && { accents: true }),
      ...(isGraded(challenge) && { isGraded: true }),
      ...(seconds && { seconds }),
    },
    deal: {
      secrets,
      series: { challengeId: id, round, rounds: rounds.length, ...series },
      slot: roundSlot(id, round),
      attempt: id,
      seed: Math.floor(seed / round),
      deadline: match?.phaseEndsAt ?? deadline,
      // A match's round began at the same time for everyone, whenever they join.
      startedAt: match ? later(match.phaseEndsAt, -(seconds ?? 0) * SECOND_MS) : undefined,
    },
  };
}

/** The names of its games, each once. */
export const gamesOf = (kinds: readonly GameKind[], { rounds }: Challenge): string[] => [
  ...new Set(rounds.map((round) => gameNamed(kinds, round).variant.label)),
];

export const titleOf = (kinds: readonly GameKind[], challenge: Challenge): string =>
  challenge.title ?? (challenge.match ? 'Disputa' : `Desafio de ${gamesOf(kinds, challenge).join()}`);

/** Its words can be shown, and its grades are final. */
export function isOver({ closedAt, deadline }: Challenge, moment: Moment): boolean {
  return closedAt !== null || certainTime(moment) >= deadline;
}

export const takesMoves = ({ closedAt, deadline }: Challenge, at: Date): boolean => closedAt === null && at < deadline;

/** Whether the asker has a second sitting of it open, which may repeat its words. */
export async function isRetaking({ db, request }: Context, { id, retakeOf }: Challenge): Promise<boolean> {
  const open = isPupil(request) ? await loadOpenChallenges(db, request.serverId, request) : [];
  return open.some((one) => one.pupilId === request.user.id && one.retakeOf === (retakeOf ?? id));
}

/**
 * Whether this member may be shown all its words. Another class may be taking the same test, so while any is open, a
 * closed one's are only for those who took it. Hiding just the shared words would tell which they are.
 */
export async function areWordsOut(context: Context, challenge: Challenge): Promise<boolean> {
  const { db, request } = context;
  if (await isRetaking(context, challenge)) return false;
  if (!isOver(challenge, request) || challenge.match || !isGraded(challenge)) return isOver(challenge, request);
  if (await loadEntrant(db, challenge.id, request.user.id)) return true;
  return !(await loadOpenChallenges(db, challenge.serverId, request)).some(isGraded);
}

/** From 1. Of a match, those that were played to their end. */
export function fullRounds({ rounds, match }: Challenge): number[] {
  const length = match ? match.round - Number(match.phase === 'round' || match.cutShort) : rounds.length;
  return Array.from({ length }, (_, index) => index + 1).filter((round) => !match?.skipped.includes(round));
}

export const countedRounds = (challenge: Challenge): number[] =>
  fullRounds(challenge).filter((round) => !challenge.voided.includes(round));

export interface AskedWord {
  readonly word: string;
  /** Its place among all the words of the challenge, from 1. */
  readonly number: number;
  readonly round: number;
}

export function wordsAsked({ rounds }: Pick<Challenge, 'rounds'>): AskedWord[] {
  return rounds
    .flatMap(({ secrets }, index) => secrets.map(({ word }) => ({ word, round: index + 1 })))
    .map((asked, index) => ({ number: index + 1, ...asked }));
}

/** The words of these rounds. */
export const wordsIn = (challenge: Challenge, rounds: readonly number[]): AskedWord[] =>
  wordsAsked(challenge).filter(({ round }) => rounds.includes(round));

/** A test on the page is open to those who were in the class when it was published, and to those let in since. */
export function isOpenTo(challenge: Challenge, { joinedAt, letInAt }: Enrolment): boolean {
  if (!isGraded(challenge) || challenge.match || challenge.pupilId !== null) return true;
  return joinedAt <= challenge.createdAt || (letInAt !== null && letInAt < challenge.deadline);
}
