import type { Context } from '../../app/context.js';
import { isAuthor, isEditor } from '../../servers/access.js';
import { loadOpenWords } from '../../store/challenges.js';
import { isSpent } from '../../store/attempts.js';
import { wordsOf } from '../pool.js';
import { isOver, type Challenge } from './challenge.js';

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
    return hasLooked ? words : [];
  }
  // Another class may still be taking the same test. Hiding a member's words would tell them that they had found its words.
  if (rights.isEditor || !challenge.scored) return words;
  const open = await loadOpenWords(db, serverId, request);
  return open.some(({ word, byEditor }) => byEditor && words.includes(word)) ? [] : words;
}
