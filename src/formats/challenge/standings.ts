import type { Context } from '../../app/context.js';
import { byName } from '../../classes/names.js';
import { totalOf } from '../../scores/grade.js';
import { isOpenTo, loadGrades, loadMarks } from '../../scores/grades.js';
import { PAGE_SIZE } from '../../screen/paging.js';
import { inPlace, type Reply } from '../../screen/reply.js';
import { present } from '../../screen/text.js';
import { loadChallenges } from '../../store/challenges.js';
import { loadRoster } from '../../store/classes.js';
import { countEntrants, loadEntrant, loadEntrants } from '../../store/entrants.js';
import { loadPreferences } from '../../store/preferences.js';
import { loadServer } from '../../store/servers.js';
import type { Db } from '../../store/store.js';
import { challengeList, posterOf } from './card.js';
import { type Challenge, fullRounds, isGraded, isOver, takesMoves } from './challenge.js';
import { readableWords, rightsOver } from './rights.js';
import { challengeOf } from './rounds.js';
import { challengeSheet } from './sheet.js';
import { challengeStandings, type Standings } from './standings-view.js';

/** A larger crowd's file waits behind a button, so that the screen costs the same for any crowd. */
const ENTRANTS_WITH_FILE = 100;

/** The pupils of a class on the page who have not begun a test, and what that means for each. */
async function whoIsMissing(db: Db, challenge: Challenge): Promise<Standings['missing']> {
  const roster = await loadRoster(db, challenge.serverId);
  const begun = await loadMarks(
    db,
    challenge,
    roster.map(({ id }) => id),
  );
  const pupils = await loadGrades(db, await loadServer(db, challenge.serverId), [challenge]);
  return roster
    .filter(({ id }) => !begun.has(id))
    .sort((a, b) => byName(a.name, b.name))
    .map((pupil) => {
      const state = pupils.find(({ userId }) => userId === pupil.id)?.grades[0]?.state ?? 'none';
      return { name: pupil.name, state: state === 'pending' && !isOpenTo(challenge, pupil) ? 'waiting' : state };
    });
}

export async function showStandings(context: Context, asked: { id: string; page: number }): Promise<Reply> {
  const { db, kinds, request } = context;
  const challenge = await challengeOf(context, asked.id);
  const { id } = challenge;
  const [rights, total] = await Promise.all([rightsOver(context, challenge), countEntrants(db, id)]);
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(asked.page, pages);
  const [entrants, own, { visual }] = await Promise.all([
    loadEntrants(db, challenge, (page - 1) * PAGE_SIZE, PAGE_SIZE),
    loadEntrant(db, id, request.user.id),
    loadPreferences(db, request.user.id),
  ]);

  const over = isOver(challenge, request);
  const isRunnable = !over && !challenge.match;
  const words = await readableWords(context, challenge, rights);
  const marks = await loadMarks(
    db,
    challenge,
    entrants.map(({ userId }) => userId),
  );
  const isTeacher = request.web === 'teacher';
  const hasFile = rights.inCharge && total > 0;

  const message = challengeStandings({
    ...{ own, page, pages },
    entrants: entrants.map((entrant) => ({ ...entrant, ...totalOf(present(marks.get(entrant.userId))) })),
    missing: isTeacher && isGraded(challenge) && !challenge.match ? await whoIsMissing(db, challenge) : [],
    withdrawn: rights.isEditor ? challenge.withdrawn : 0,
    poster: posterOf(kinds, challenge),
    isOver: over,
    takesMoves: takesMoves(challenge, request.at),
    words: over ? words : [],
    canClose: isRunnable && rights.inCharge,
    canSeeWords: over ? words.length > 0 : isRunnable && (rights.isEditor || rights.choseWords),
    canVoid: rights.isEditor && fullRounds(challenge).length > 0,
    canDelete: rights.isEditor && (over || isRunnable),
    offersGradebook: rights.isEditor && isGraded(challenge) && total > 0,
    offersFile: hasFile && total > ENTRANTS_WITH_FILE,
  });
  const file = hasFile && total <= ENTRANTS_WITH_FILE ? await challengeSheet(context, challenge, words) : undefined;
  return inPlace({ ...message, file, visual });
}

/** For a card that has scrolled out of sight, and for the terminal, where nothing stays on screen. */
export async function listChallenges({ db, kinds, request }: Context, { page }: { page: number }): Promise<Reply> {
  const found = await loadChallenges(db, request.serverId, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
  const posters = found.slice(0, PAGE_SIZE).map((challenge) => posterOf(kinds, challenge));
  return inPlace(challengeList(posters, page, found.length > PAGE_SIZE, request.at));
}
