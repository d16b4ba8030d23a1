// The gradebook of a period: a column for each of the editors' challenges and matches.
import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { dayOf } from '../base/calendar.js';
import { showDay } from '../base/typed-dates.js';
import { posterOf } from '../formats/challenge/card.js';
import { countedRounds, isOver, type Challenge, type Entrant } from '../formats/challenge/challenge.js';
import { mention } from '../screen/mentions.js';
import { notice, type Reply } from '../screen/reply.js';
import { either, rich } from '../screen/text.js';
import { count } from '../screen/wording.js';
import { loadEntrants } from '../store/entrants.js';
import { loadPupils, type Pupil } from '../store/report.js';
import { gradebookFile, type Grades } from './gradebook-file.js';
import type { ReportOptions } from './report-filter.js';
import { challengesIn, narrowed } from './report.js';
import { inSlices, SLICE } from './slices.js';

interface Column {
  readonly challenge: Challenge;
  readonly entrants: ReadonlyMap<string, Entrant>;
}

/** Not playing what was set for one's class, or for everyone, is a zero. A match is only for those who were there. */
function gradesOf({ userId, name, roleIds }: Pupil, columns: readonly Column[]): Grades {
  const results = columns.map(({ challenge, entrants }) => {
    const own = entrants.get(userId);
    const wasSet = challenge.roleId === null ? !challenge.match : roleIds.includes(challenge.roleId);
    return own || wasSet ? { right: own?.won ?? 0, asked: countedRounds(challenge).length } : undefined;
  });
  const total = (part: 'right' | 'asked'): number => results.reduce((sum, result) => sum + (result?.[part] ?? 0), 0);
  const marks = results.map((result) => (result ? result.right / result.asked : null));
  return { userId, name, marks, right: total('right'), asked: total('asked') };
}

/** The classes' known members, and whoever played. Having played for a class keeps a pupil in it, whatever came after. */
function rosterOf(members: readonly Pupil[], columns: readonly Column[], roleId: string | undefined): Pupil[] {
  const everyone = new Map(members.map((member) => [member.userId, member]));
  for (const { challenge, entrants } of columns) {
    for (const { userId, name } of entrants.values()) {
      if (userId === challenge.author.id) continue;
      const known = everyone.get(userId) ?? { userId, name, roleIds: [] };
      const isNewRole = challenge.roleId !== null && !known.roleIds.includes(challenge.roleId);
      everyone.set(userId, isNewRole ? { ...known, roleIds: [...known.roleIds, challenge.roleId] } : known);
    }
  }
  return [...everyone.values()].filter(({ roleIds }) => roleId === undefined || roleIds.includes(roleId));
}

export async function downloadGradebook(context: Context, options: ReportOptions): Promise<Reply> {
  const { db, kinds, request } = context;
  const [server, filter] = await narrowed(context, options);
  const { roleId, label } = filter;
  const challenges = (await challengesIn(context, server, filter)).filter(
    (challenge) => countedRounds(challenge).length > 0,
  );
  if (challenges.length === 0) {
    throw new Refusal(
      rich`${either('Nenhum editor', 'Você não')} abriu desafio ou disputa nesse período. Escolha outras datas, ou crie um com ${mention('desafio')}.`,
    );
  }

  const all: Column[] = [];
  for (const challenge of challenges) {
    const entrants = await inSlices(SLICE, (skip, take) => loadEntrants(db, challenge.id, skip, take));
    all.push({ challenge, entrants: new Map(entrants.map((entrant) => [entrant.userId, entrant])) });
  }
  const classes = roleId === undefined ? challenges.flatMap((challenge) => challenge.roleId ?? []) : [roleId];
  const members = await inSlices(SLICE, (skip, take) => loadPupils(db, server.id, classes, skip, take));
  const roster = rosterOf(members, all, roleId);
  // What was set for everyone, and nobody in this class played, was meant for another.
  const columns = all.filter(
    ({ challenge, entrants }) =>
      roleId === undefined || challenge.roleId === roleId || roster.some(({ userId }) => entrants.has(userId)),
  );
  const pupils = roster.map((pupil) => gradesOf(pupil, columns));
  const headers = columns.map(({ challenge }) => {
    const remark = isOver(challenge, request) ? '' : ', em aberto';
    return `${posterOf(kinds, challenge).title} (${showDay(dayOf(challenge.createdAt, server.timeZone))}${remark})`;
  });
  const message = notice(
    `Boletim: ${label}, com ${count(pupils.length, 'pessoa')} e ${count(columns.length, 'atividade')}.`,
    either(
      'Aparece nele quem fez alguma delas, e quem já jogou no servidor com o cargo da turma.',
      'Quem não fez um desafio fica com zero nele. Quem faltou a uma disputa fica sem nota nela.',
    ),
  );
  return { message: { ...message, file: await gradebookFile({ columns: headers, marksAreShares: true, pupils }) } };
}
