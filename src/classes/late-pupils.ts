// A name that joins after a test was published may be a second name for reading it, so it waits for the teacher.
import type { Context } from '../app/context.js';
import { takesMoves } from '../formats/challenge/challenge.js';
import { isOpenTo } from '../scores/grades.js';
import type { Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { list } from '../screen/wording.js';
import { loadOpenChallenges } from '../store/challenges.js';
import { type Enrolment, letIn, loadRoster } from '../store/classes.js';
import { backToClass } from './classes.js';

/** Those who are kept out of a test that is still open. */
export async function loadLatePupils({ db, request }: Context, roster: readonly Enrolment[]): Promise<Enrolment[]> {
  const tests = (await loadOpenChallenges(db, request.serverId, request)).filter((test) =>
    takesMoves(test, request.at),
  );
  return roster.filter((pupil) => tests.some((test) => !isOpenTo(test, pupil)));
}

/** One pupil, or else all who wait. */
export async function letPupilsIn(context: Context, { id }: { id: string }): Promise<Reply> {
  const { db, request } = context;
  const late = await loadLatePupils(context, await loadRoster(db, request.serverId));
  const pupils = late.filter((pupil) => id === '' || pupil.id === id);
  await letIn(
    db,
    request.serverId,
    pupils.map((pupil) => pupil.id),
    request.at,
  );
  const names = list(pupils.map(({ name }) => name));
  const news = rich`${names} já ${pupils.length > 1 ? 'podem' : 'pode'} fazer os desafios abertos.`;
  return backToClass(request.serverId, pupils.length > 0 ? news : 'Ninguém está esperando.');
}
