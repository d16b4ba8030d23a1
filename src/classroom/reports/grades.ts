// Loads who is in a class and what they did, and grades it.
import { isOpenTo } from '../../formats/challenge/challenge.js';
import { present } from '../../screen/text.js';
import { loadRetakes, loadTypedMarks, type Mark } from '../../store/activities.js';
import { type Challenge, isGraded } from '../../store/challenges.js';
import { type Enrolment, loadRoster } from '../../store/classes.js';
import { editorsAmong, type KnownMember, loadKnownMembers } from '../../store/members.js';
import { loadServer, type ServerSettings } from '../../store/servers.js';
import { keepSittings, loadKeptSittings, loadSittings, type Sitting } from '../../store/sittings.js';
import { type Db, inSlices, SLICE } from '../../store/store.js';
import { type Chance, type Grade, graderOf, withRetake } from './grading.js';

/** Fewer than a full slice, since each pupil has a game for every round. */
const SITTINGS_A_SLICE = SLICE / 5;

export interface GradedPupil {
  readonly userId: string;
  readonly name: string;
  /** Those that they have, and those that they have played for. */
  readonly roleIds: readonly string[];
  /** One for each challenge asked about. */
  readonly grades: readonly Grade[];
}

type Sittings = Map<string, Sitting>;

const wasCleared = (member: KnownMember | undefined, { createdAt }: Challenge): boolean =>
  (member?.clearedAt ?? createdAt) > createdAt;

function chanceOf(challenge: Challenge, member: KnownMember | undefined, enrolment: Enrolment | undefined): Chance {
  const { roleId, createdAt, withdrawn } = challenge;
  if (wasCleared(member, challenge)) return 'notTheirs';
  if (enrolment) return isOpenTo({ ...challenge, practice: false }, enrolment) ? 'open' : 'closed';
  if (roleId !== null && !member?.roleIds.includes(roleId)) return 'notTheirs';
  // Nothing says whose entry was withdrawn, but it may have been that of anyone whose record began since.
  if (withdrawn > 0 && (member?.firstSeenAt ?? createdAt) > createdAt) return 'closed';
  const since = member?.since[roleId ?? challenge.serverId];
  return since !== undefined && new Date(since) <= createdAt ? 'open' : 'closed';
}

/** A server may be a crowd, so it is read a slice at a time. */
async function serverSittings(db: Db, challenges: readonly Challenge[], ids: readonly string[]): Promise<Sittings[]> {
  const all: Sittings[] = [];
  for (const challenge of challenges) {
    const slices = await inSlices(1, async (index) => {
      const some = ids.slice(index * SITTINGS_A_SLICE, (index + 1) * SITTINGS_A_SLICE);
      return some.length > 0 ? [await loadSittings(db, challenge, some)] : [];
    });
    all.push(new Map(slices.flat().map((sitting) => [sitting.userId, sitting])));
  }
  return all;
}

/** Only what has been played since the last time is read from its games. */
async function classSittings(db: Db, challenges: readonly Challenge[], ids: readonly string[]): Promise<Sittings[]> {
  const kept = await loadKeptSittings(
    db,
    challenges.map(({ id }) => id),
  );
  const all: Sittings[] = [];
  for (const [index, challenge] of challenges.entries()) {
    const sittings: Sittings = new Map();
    const unread: string[] = [];
    for (const id of ids) {
      const sitting = kept[index]?.get(id);
      if (sitting) sittings.set(id, sitting);
      else if (sitting === null) unread.push(id);
    }
    const read = unread.length > 0 ? await loadSittings(db, challenge, unread) : [];
    for (const sitting of read) sittings.set(sitting.userId, sitting);
    await keepSittings(db, challenge.id, read);
    all.push(sittings);
  }
  return all;
}

function byChallenge(marks: readonly Mark[]): Map<string, Map<string, Mark>> {
  const grouped = new Map<string, Map<string, Mark>>();
  for (const mark of marks)
    grouped.set(mark.challengeId, (grouped.get(mark.challengeId) ?? new Map<string, Mark>()).set(mark.pupilId, mark));
  return grouped;
}

/** For the class on the page, whoever has one of the challenges' roles or `roleId`, and whoever played. */
export async function loadGrades(
  db: Db,
  server: ServerSettings,
  challenges: readonly Challenge[],
  roleId?: string,
): Promise<GradedPupil[]> {
  const roster = new Map((await loadRoster(db, server.id)).map((pupil) => [pupil.id, pupil]));
  const isClass = roster.size > 0;
  const idsOf = (some: readonly Challenge[]): string[] => some.map(({ id }) => id);
  const wanted = {
    roleIds: present(roleId, ...challenges.map((challenge) => challenge.roleId)),
    challengeIds: isClass ? [] : idsOf(challenges),
    userIds: [...roster.keys()],
  };
  const authors = new Set(challenges.map(({ authorId }) => authorId));
  const members = (await inSlices(SLICE, (skip, take) => loadKnownMembers(db, server, wanted, skip, take))).filter(
    ({ isEditor, userId }) => !isEditor && !authors.has(userId),
  );
  const known = new Map(members.map((member) => [member.userId, member]));
  const userIds = [...new Set([...known.keys(), ...roster.keys()])];

  const retakes = isClass ? await loadRetakes(db, idsOf(challenges)) : [];
  const all = [...challenges, ...retakes];
  const marks = byChallenge(isClass ? await loadTypedMarks(db, idsOf(all)) : []);
  const sittings = await (isClass ? classSittings : serverSittings)(db, all, userIds);
  const columns = all.map((challenge, index) => {
    const begun = sittings[index] ?? new Map<string, Sitting>();
    const grader = graderOf(challenge, challenge.hadAnswers || [...begun.values()].some((one) => one.hasAnswered));
    function gradeOf(id: string): Grade {
      const sitting = begun.get(id);
      const chance = sitting ? 'open' : chanceOf(challenge, known.get(id), roster.get(id));
      return grader(sitting, chance, marks.get(challenge.id)?.get(id));
    }
    return { challenge, begun, gradeOf };
  });
  const [firsts, seconds] = [columns.slice(0, challenges.length), columns.slice(challenges.length)];
  const forRoles = firsts.filter(({ challenge }) => challenge.roleId !== null);

  return userIds.map((userId) => {
    const member = known.get(userId);
    const own = seconds.filter(({ challenge }) => challenge.pupilId === userId);
    const playedFor = forRoles.filter(({ begun }) => begun.has(userId)).map(({ challenge }) => challenge.roleId);
    return {
      userId,
      name: roster.get(userId)?.name ?? member?.name ?? '',
      roleIds: [...(member?.roleIds ?? []), ...present(...playedFor)],
      grades: firsts.map((first) =>
        own
          .filter(({ challenge }) => challenge.retakeOf === first.challenge.id)
          .reduce(
            (grade, second) => withRetake(grade, second.challenge.id, second.gradeOf(userId)),
            first.gradeOf(userId),
          ),
      ),
    };
  });
}

/** What these entrants' own answers would be worth if the challenge closed now. In a graded one, an editor has nothing. */
export async function loadMarks(db: Db, challenge: Challenge, userIds: readonly string[]): Promise<Map<string, Grade>> {
  const grader = graderOf({ ...challenge, closedAt: challenge.deadline }, true);
  const editors = isGraded(challenge) ? await editorsAmong(db, await loadServer(db, challenge.serverId), userIds) : [];
  const pupilIds = userIds.filter((id) => !editors.includes(id));
  const sittings = await loadSittings(db, challenge, pupilIds);
  return new Map(sittings.map((sitting) => [sitting.userId, grader(sitting, 'open')]));
}
