// Loads what the rule of grading needs, and gives each pupil's grade in each activity.
import { countedRounds, isOpenTo } from '../formats/challenge/challenge.js';
import { present } from '../screen/text.js';
import { type Challenge, isGraded } from '../store/challenges.js';
import { type Enrolment, loadRoster } from '../store/classes.js';
import { hasRemovedAnswers, loadSittings, type Sitting } from '../store/entrants.js';
import { editorsAmong, type KnownMember, loadKnownMembers } from '../store/members.js';
import { loadServer, type ServerSettings } from '../store/servers.js';
import { inSlices, SLICE } from '../store/slices.js';
import type { Db } from '../store/store.js';
import { type Activity, type Chance, type Grade, gradeOf } from './grade.js';

/** Each has a game for every round. */
const SITTINGS_A_SLICE = SLICE / 5;

export interface Pupil {
  readonly userId: string;
  readonly name: string;
  /** Those that they have, and those that they have played for. */
  readonly roleIds: readonly string[];
  /** One for each challenge asked about. */
  readonly grades: readonly Grade[];
}

function activityOf(challenge: Challenge, wasPlayed: boolean): Activity {
  const { match, closedAt, unattended } = challenge;
  return {
    isMatch: match !== null,
    rounds: countedRounds(challenge),
    isClosed: closedAt !== null,
    unattended,
    wasPlayed,
  };
}

const wasCleared = (member: KnownMember | undefined, { createdAt }: Challenge): boolean =>
  (member?.clearedAt ?? createdAt) > createdAt;

function chanceOf(challenge: Challenge, member: KnownMember | undefined, enrolment: Enrolment | undefined): Chance {
  const { roleId, createdAt, withdrawn } = challenge;
  if (wasCleared(member, challenge)) return 'notTheirs';
  if (enrolment) return isOpenTo(challenge, enrolment) ? 'open' : 'closed';
  if (roleId !== null && !member?.roleIds.includes(roleId)) return 'notTheirs';
  // Nothing says whose entry was withdrawn, but it may have been that of anyone whose record began since.
  if (withdrawn > 0 && (member?.firstSeenAt ?? createdAt) > createdAt) return 'closed';
  const since = member?.since[roleId ?? challenge.serverId];
  return since !== undefined && new Date(since) <= createdAt ? 'open' : 'closed';
}

async function sittingsIn(
  db: Db,
  challenge: Challenge,
  members: readonly KnownMember[],
): Promise<Map<string, Sitting>> {
  const ids = members.map(({ userId }) => userId);
  const slices = await inSlices(1, async (index) => {
    const some = ids.slice(index * SITTINGS_A_SLICE, (index + 1) * SITTINGS_A_SLICE);
    return some.length > 0 ? [await loadSittings(db, challenge, some)] : [];
  });
  return new Map(slices.flat().map((sitting) => [sitting.userId, sitting]));
}

/** For the class on the page, whoever has one of the challenges' roles or `roleId`, and whoever played. */
export async function loadGrades(
  db: Db,
  server: ServerSettings,
  challenges: readonly Challenge[],
  roleId?: string,
): Promise<Pupil[]> {
  const roster = new Map((await loadRoster(db, server.id)).map((pupil) => [pupil.id, pupil]));
  const wanted = {
    roleIds: present(roleId, ...challenges.map((challenge) => challenge.roleId)),
    challengeIds: challenges.map(({ id }) => id),
    userIds: [...roster.keys()],
  };
  const authors = new Set(challenges.map(({ authorId }) => authorId));
  const members = (await inSlices(SLICE, (skip, take) => loadKnownMembers(db, server, wanted, skip, take))).filter(
    ({ isEditor, userId }) => !isEditor && !authors.has(userId),
  );

  const columns: { challenge: Challenge; sittings: Map<string, Sitting>; activity: Activity }[] = [];
  for (const challenge of challenges) {
    const sittings = await sittingsIn(db, challenge, members);
    const cleared = members.filter((member) => wasCleared(member, challenge)).map(({ userId }) => userId);
    // One pupil's results being removed must not excuse the others.
    const wasPlayed =
      [...sittings.values()].some(({ hasAnswered }) => hasAnswered) ||
      challenge.withdrawn > 0 ||
      (await hasRemovedAnswers(db, challenge.id, cleared));
    columns.push({ challenge, sittings, activity: activityOf(challenge, wasPlayed) });
  }

  const known = new Map(members.map((member) => [member.userId, member]));
  return [...new Set([...known.keys(), ...roster.keys()])].map((userId) => {
    const [member, enrolment] = [known.get(userId), roster.get(userId)];
    const playedFor = columns.flatMap(({ challenge, sittings }) =>
      sittings.has(userId) ? (challenge.roleId ?? []) : [],
    );
    return {
      userId,
      name: enrolment?.name ?? member?.name ?? '',
      roleIds: [...(member?.roleIds ?? []), ...playedFor],
      grades: columns.map(({ challenge, sittings, activity }) =>
        gradeOf(activity, sittings.get(userId), chanceOf(challenge, member, enrolment)),
      ),
    };
  });
}

/** The marks that these entrants would have if the challenge closed now. In a graded one, an editor has none. */
export async function loadMarks(
  db: Db,
  challenge: Challenge,
  entrants: readonly { userId: string }[],
): Promise<Map<string, Grade>> {
  const activity = { ...activityOf(challenge, true), isClosed: true };
  const userIds = entrants.map(({ userId }) => userId);
  const editors = isGraded(challenge) ? await editorsAmong(db, await loadServer(db, challenge.serverId), userIds) : [];
  const sittings = await loadSittings(
    db,
    challenge,
    userIds.filter((id) => !editors.includes(id)),
  );
  return new Map(sittings.map((sitting) => [sitting.userId, gradeOf(activity, sitting, 'open')]));
}
