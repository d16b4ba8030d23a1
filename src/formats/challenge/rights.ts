import type { Context } from '../../app/context.js';
import { isOpenTo } from '../../scores/grades.js';
import { isAuthor, isEditor } from '../../servers/access.js';
import { isSpent } from '../../store/attempts.js';
import { loadOpenChallenges } from '../../store/challenges.js';
import { loadPupil } from '../../store/classes.js';
import { loadRoundsFinished } from '../../store/entrants.js';
import { wordsOf } from '../pool.js';
import type { OwnProgress } from './card.js';
import { type Challenge, fullRounds, isGraded, isOver } from './challenge.js';

export interface Rights {
  readonly isEditor: boolean;
  /** Its author, or an editor. */
  readonly inCharge: boolean;
  readonly choseWords: boolean;
}

export async function rightsOver(context: Context, { author, drawn }: Challenge): Promise<Rights> {
  const isOwn = isAuthor(context.request, author);
  const editor = await isEditor(context);
  return { isEditor: editor, inCharge: isOwn || editor, choseWords: isOwn && !drawn };
}

/** Its words, or none if this member may not be shown them yet. An editor who may still want to play is not. */
export async function readableWords({ db, request }: Context, challenge: Challenge, rights: Rights): Promise<string[]> {
  const { serverId, user } = request;
  const words = wordsOf(challenge.secrets);
  if (rights.choseWords) return words;
  if (!isOver(challenge, request)) {
    const hasLooked =
      rights.isEditor && !challenge.match && (await isSpent(db, { serverId, ownerId: user.id, attempt: challenge.id }));
    return hasLooked ? words : challenge.match ? words.slice(0, fullRounds(challenge).length) : [];
  }
  // Another class may still be taking the same test. Hiding a member's words would tell them that they had found its words.
  if (rights.isEditor || !isGraded(challenge)) return words;
  const tests = (await loadOpenChallenges(db, serverId, request)).filter(isGraded);
  return tests.some(({ secrets }) => secrets.some(({ word }) => words.includes(word))) ? [] : words;
}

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
