import type { Context } from '../../app/context.js';
import { staleButton } from '../../app/refusal.js';
import { PAGE_SIZE } from '../../screen/paging.js';
import { inPlace, type Reply } from '../../screen/reply.js';
import { loadChallenges } from '../../store/challenges.js';
import { loadAbsentees } from '../../store/classes.js';
import { countEntrants, loadEntrant, loadEntrants } from '../../store/entrants.js';
import { loadPreferences } from '../../store/preferences.js';
import { challengeList, posterOf } from './card.js';
import { isOver, takesMoves } from './challenge.js';
import { readableWords, rightsOver } from './rights.js';
import { challengeOf } from './rounds.js';
import { challengeSheet } from './sheet.js';
import { challengeStandings } from './standings-view.js';
import { drawChallengeCard } from './wake.js';

/** A larger crowd's file waits behind a button, so that the screen costs the same for any crowd. */
const ENTRANTS_WITH_FILE = 100;

export async function showStandings(context: Context, asked: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const challenge = await challengeOf(context, asked.id);
  const { id } = challenge;
  const [rights, total] = await Promise.all([rightsOver(context, challenge), countEntrants(db, id)]);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(asked.page, pages);
  const [entrants, own, { visual }] = await Promise.all([
    loadEntrants(db, id, (page - 1) * PAGE_SIZE, PAGE_SIZE),
    loadEntrant(db, id, request.user.id),
    loadPreferences(db, request.user.id),
  ]);

  const over = isOver(challenge, request);
  const isRunnable = !over && !challenge.match;
  const words = await readableWords(context, challenge, rights);
  const absentees = request.web === 'teacher' ? await loadAbsentees(db, request.serverId, id) : [];
  const hasFile = rights.inCharge && total > 0;
  const message = challengeStandings({
    ...{ entrants, own, page, pages, absentees },
    poster: posterOf(kinds, challenge),
    isOver: over,
    takesMoves: takesMoves(challenge, request.at),
    words: over ? words : [],
    canClose: isRunnable && rights.inCharge,
    canSeeWords: isRunnable && (rights.isEditor || rights.choseWords),
    canVoid: isRunnable && rights.isEditor,
    offersGradebook: rights.isEditor && challenge.scored && total > 0,
    offersFile: hasFile && total > ENTRANTS_WITH_FILE,
  });
  const file = hasFile && total <= ENTRANTS_WITH_FILE ? await challengeSheet(context, challenge, words) : undefined;
  return inPlace({ ...message, file, visual });
}

export async function showCard(context: Context, { id }: { id: string }): Promise<Reply> {
  const challenge = await challengeOf(context, id);
  if (challenge.match) throw staleButton();
  return inPlace(await drawChallengeCard(context, challenge, context.request));
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: Context, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request.serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const posters = found.slice(0, PAGE_SIZE).map((challenge) => posterOf(kinds, challenge));
  return inPlace(challengeList(posters, page, found.length > PAGE_SIZE, request.at));
}
