// The one rule of grading: a grade counts only what the pupil had a fair chance to answer.
import { type AskedWord, countedRounds, isOpenTo, wordsIn } from '../formats/challenge/challenge.js';
import { present } from '../screen/text.js';
import { type Challenge, isGraded } from '../store/challenges.js';
import { type Enrolment, loadRoster } from '../store/classes.js';
import { loadSittings, type Sitting } from '../store/entrants.js';
import { editorsAmong, type KnownMember, loadKnownMembers } from '../store/members.js';
import { loadServer, type ServerSettings } from '../store/servers.js';
import { type Db, inSlices, SLICE } from '../store/store.js';

/** For a pupil who never began it: whether it was open to them, closed to them, or meant for others. */
type Chance = 'open' | 'closed' | 'notTheirs';

export interface Grade {
  /** Only `graded` and `absent` have marks. `none` leaves a blank. */
  readonly state: 'graded' | 'absent' | 'pending' | 'notDone' | 'none';
  /** Whether each word that counts was right, by its number in the challenge. */
  readonly marks: ReadonlyMap<number, boolean>;
}

const ungraded = (state: Grade['state']): Grade => ({ state, marks: new Map() });

function marksOf(challenge: Challenge, rounds: readonly number[], sitting?: Sitting): Grade['marks'] {
  const { won = [], found = [] } = sitting ?? {};
  const isRight = ({ word, round }: AskedWord): boolean =>
    challenge.rounds[round - 1]?.secrets.length === 1 ? won.includes(round) : found.includes(word);
  return new Map(wordsIn(challenge, rounds).map((asked) => [asked.number, isRight(asked)]));
}

/** `wasPlayed` says whether any pupil answered anything in it. */
function gradeOf(challenge: Challenge, wasPlayed: boolean, sitting: Sitting | undefined, chance: Chance): Grade {
  const [isMatch, isClosed, rounds] = [challenge.match !== null, challenge.closedAt !== null, countedRounds(challenge)];
  if (rounds.length === 0 || (!wasPlayed && (isClosed || isMatch))) return ungraded('none');
  if (sitting) {
    const { excused, finished } = sitting;
    // A challenge's round that was voided and then restored counts for whoever did play it.
    const asked = rounds.filter((round) => !excused.includes(round) || (!isMatch && finished.includes(round)));
    if (asked.length === 0) return ungraded('none');
    const isFinal = isMatch || isClosed || asked.every((round) => finished.includes(round));
    return isFinal ? { state: 'graded', marks: marksOf(challenge, asked, sitting) } : ungraded('pending');
  }
  if (isMatch || chance === 'notTheirs') return ungraded('none');
  if (!isClosed) return ungraded('pending');
  // Nobody is absent from a challenge whose deadline passed while the program was off.
  return chance === 'open' && !challenge.unattended
    ? { state: 'absent', marks: marksOf(challenge, rounds) }
    : ungraded('notDone');
}

export function totalOf(grades: readonly Grade[]): { right: number; asked: number } {
  const marks = grades.flatMap((grade) => [...grade.marks.values()]);
  return { right: marks.filter(Boolean).length, asked: marks.length };
}

/** Fewer than a full slice, since each pupil has a game for every round. */
const SITTINGS_A_SLICE = SLICE / 5;

interface Pupil {
  readonly userId: string;
  readonly name: string;
  /** Those that they have, and those that they have played for. */
  readonly roleIds: readonly string[];
  /** One for each challenge asked about. */
  readonly grades: readonly Grade[];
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

async function sittingsIn(db: Db, challenge: Challenge, ids: readonly string[]): Promise<Map<string, Sitting>> {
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

  const known = new Map(members.map((member) => [member.userId, member]));
  const columns: { challenge: Challenge; sittings: Map<string, Sitting>; wasPlayed: boolean }[] = [];
  for (const challenge of challenges) {
    const sittings = await sittingsIn(db, challenge, [...known.keys()]);
    const wasPlayed = challenge.hadAnswers || [...sittings.values()].some(({ hasAnswered }) => hasAnswered);
    columns.push({ challenge, sittings, wasPlayed });
  }

  return [...new Set([...known.keys(), ...roster.keys()])].map((userId) => {
    const [member, enrolment] = [known.get(userId), roster.get(userId)];
    const playedFor = columns.flatMap(({ challenge, sittings }) =>
      sittings.has(userId) ? (challenge.roleId ?? []) : [],
    );
    return {
      userId,
      name: enrolment?.name ?? member?.name ?? '',
      roleIds: [...(member?.roleIds ?? []), ...playedFor],
      grades: columns.map(({ challenge, sittings, wasPlayed }) =>
        gradeOf(challenge, wasPlayed, sittings.get(userId), chanceOf(challenge, member, enrolment)),
      ),
    };
  });
}

/** The marks that these entrants would have if the challenge closed now. In a graded one, an editor has none. */
export async function loadMarks(db: Db, challenge: Challenge, userIds: readonly string[]): Promise<Map<string, Grade>> {
  const closed = { ...challenge, closedAt: challenge.deadline };
  const editors = isGraded(challenge) ? await editorsAmong(db, await loadServer(db, challenge.serverId), userIds) : [];
  const pupilIds = userIds.filter((id) => !editors.includes(id));
  const sittings = await loadSittings(db, challenge, pupilIds);
  return new Map(sittings.map((sitting) => [sitting.userId, gradeOf(closed, true, sitting, 'open')]));
}
