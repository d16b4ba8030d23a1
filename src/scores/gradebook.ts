// The gradebook of a period: a column for each of the editors' challenges and matches.
import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { addDays, dayOf, momentOf } from '../base/calendar.js';
import { showDay } from '../base/typed-dates.js';
import { posterOf } from '../formats/challenge/card.js';
import { countedRounds, isOver, type Challenge, type Entrant } from '../formats/challenge/challenge.js';
import { notice, type Reply } from '../screen/reply.js';
import { code, rich } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { loadEditorsChallenges } from '../store/challenges.js';
import { loadEntrants } from '../store/entrants.js';
import { loadPupils, type Pupil } from '../store/report.js';
import { gradebookFile, type Grades } from './gradebook-file.js';
import type { ReportOptions } from './report-filter.js';
import { narrowed } from './report.js';
import { inSlices, SLICE } from './slices.js';

interface Column {
  readonly challenge: Challenge;
  readonly entrants: ReadonlyMap<string, Entrant>;
}

/** Not playing a challenge that was set for one's own class is a zero. */
function gradesOf({ userId, name, roleIds }: Pupil, columns: readonly Column[]): Grades {
  const results = columns.map(({ challenge, entrants }) => {
    const own = entrants.get(userId);
    const isForThem = own !== undefined || challenge.roleId === null || roleIds.includes(challenge.roleId);
    return isForThem ? { right: own?.won ?? 0, asked: countedRounds(challenge).length } : undefined;
  });
  const total = (part: 'right' | 'asked'): number => results.reduce((sum, result) => sum + (result?.[part] ?? 0), 0);
  const marks = results.map((result) => (result ? result.right / result.asked : null));
  return { userId, name, marks, right: total('right'), asked: total('asked') };
}

/** With a role, everyone seen with it. Without, whoever played, and whoever is in a class for which something was set. */
function rosterOf(members: readonly Pupil[], columns: readonly Column[], roleId: string | undefined): Pupil[] {
  const everyone = new Map<string, Pupil>();
  for (const { challenge, entrants } of columns) {
    // Somebody who has only begun is no member yet, but could not have begun outside their class.
    const roleIds = challenge.roleId === null ? [] : [challenge.roleId];
    for (const { userId, name } of entrants.values()) everyone.set(userId, { userId, name, roleIds });
  }
  const classes = columns.flatMap(({ challenge }) => challenge.roleId ?? []);
  for (const member of members) {
    const isListed =
      everyone.has(member.userId) || member.roleIds.some((role) => role === roleId || classes.includes(role));
    if (isListed) everyone.set(member.userId, member);
  }
  return [...everyone.values()].filter(({ roleIds }) => roleId === undefined || roleIds.includes(roleId));
}

export async function downloadGradebook(context: Context, options: ReportOptions): Promise<Reply> {
  const { db, kinds, request } = context;
  const [{ id: serverId, timeZone }, { from, to, roleId, label }] = await narrowed(context, options);
  const created = { from: momentOf(from, 0, timeZone), before: momentOf(addDays(to, 1), 0, timeZone) };
  const challenges = (await loadEditorsChallenges(db, serverId, created, roleId)).filter(
    (challenge) => countedRounds(challenge).length > 0,
  );
  if (challenges.length === 0) {
    throw new Refusal(
      rich`Nenhum editor abriu desafio ou disputa nesse período. Escolha outras datas, ou crie um com ${code('/desafio')}.`,
    );
  }

  const columns: Column[] = [];
  for (const challenge of challenges) {
    const entrants = await inSlices(SLICE, (skip, take) => loadEntrants(db, challenge.id, skip, take));
    columns.push({ challenge, entrants: new Map(entrants.map((entrant) => [entrant.userId, entrant])) });
  }
  const members = await inSlices(SLICE, (skip, take) => loadPupils(db, serverId, skip, take));
  const pupils = rosterOf(members, columns, roleId).map((pupil) => gradesOf(pupil, columns));
  const headers = challenges.map((challenge) => {
    const remark = isOver(challenge, request.at) ? '' : ', em aberto';
    return `${posterOf(kinds, challenge).title} (${showDay(dayOf(challenge.createdAt, timeZone))}${remark})`;
  });
  const message = notice(
    `Boletim: ${label}, com ${count(pupils.length, 'pessoa')} e ${count(columns.length, 'atividade')}.`,
    'Quem nunca jogou no servidor não aparece nele.',
  );
  return { message: { ...message, file: await gradebookFile({ columns: headers, marksAreShares: true, pupils }) } };
}
