// The two gradebooks: a challenge's, with a column for each word, and a period's, with one for each activity.
import type { Context } from '../access/context.js';
import { dayOf, showDay } from '../base/calendar.js';
import { withdrawnLine } from '../formats/challenge/card.js';
import { countedRounds, titleOf, wordsIn } from '../formats/challenge/challenge.js';
import { Refusal } from '../handler/refusal.js';
import type { AppContext } from '../play/model.js';
import { inWorker } from '../runtime/worker.js';
import { type File, notice, type Reply } from '../screen/reply.js';
import { rich } from '../screen/text.js';
import { count, mention } from '../screen/wording.js';
import { isGraded } from '../store/challenges.js';
import { loadServer } from '../store/servers.js';
import { type Grade, loadGrades, totalOf } from './grades.js';
import { challengesIn, loadFilter, type ReportOptions } from './report.js';
import { challengeWithRights, readableWords } from './results.js';

export interface Gradebook {
  readonly columns: readonly string[];
  /** Whether a mark is a share of some words, rather than 1 or 0 for one word. */
  readonly marksAreShares: boolean;
  readonly rows: readonly GradebookRow[];
}

interface GradebookRow {
  readonly userId: string;
  readonly name: string;
  /** Text or null where there is no grade. A spreadsheet's own sums and means pass over both. */
  readonly marks: readonly (number | string | null)[];
  readonly right: number;
  readonly asked: number;
  readonly remark: string | null;
}

async function gradebookFile(gradebook: Gradebook): Promise<File> {
  return { name: 'boletim.xlsx', bytes: await inWorker<Uint8Array>('#gradebook-worker', gradebook) };
}

const REMARKS: Readonly<Partial<Record<Grade['state'], string>>> = {
  absent: 'faltou',
  pending: 'em aberto',
  notDone: 'não fez',
};

const GRADING_RULE =
  'Só conta o que cada pessoa teve chance de responder. Quem faltou a um desafio fica com zero; em branco, “em aberto” e “não fez” ficam fora da média.';

export async function downloadChallengeGradebook(context: Context, { id }: { id: string }): Promise<Reply> {
  const { db } = context;
  const [challenge, rights] = await challengeWithRights(context, id);
  if (!rights.isEditor || !isGraded(challenge))
    throw new Refusal('O boletim é só para editores, e só do que vale nota.');
  const words = await readableWords(context, challenge, rights);
  const numbers = wordsIn(challenge, countedRounds(challenge)).map(({ number }) => number);
  const pupils = await loadGrades(db, await loadServer(db, challenge.serverId), [challenge]);
  const file = await gradebookFile({
    columns: numbers.map((number) => words[number - 1] ?? `Rodada ${number}`),
    marksAreShares: false,
    rows: pupils.map(({ userId, name, grades }) => {
      const marks = numbers
        .map((number) => grades[0]?.marks.get(number))
        .map((mark) => (mark === undefined ? null : Number(mark)));
      return { userId, name, marks, ...totalOf(grades), remark: REMARKS[grades[0]?.state ?? 'none'] ?? null };
    }),
  });
  const summary = 'Aqui está o boletim: 1 para cada palavra acertada, e 0 para as outras.';
  return { message: { ...notice(summary, GRADING_RULE, withdrawnLine(challenge.withdrawn)), file } };
}

function markOf(grade: Grade): GradebookRow['marks'][number] {
  const { right, asked } = totalOf([grade]);
  return asked > 0 ? right / asked : (REMARKS[grade.state] ?? null);
}

export async function downloadGradebook(context: AppContext, options: ReportOptions): Promise<Reply> {
  const { db, kinds } = context;
  const filter = await loadFilter(context, options);
  const { server, roleId, label } = filter;
  const challenges = (await challengesIn(db, filter)).filter(isGraded);
  const everyone = await loadGrades(db, server, challenges, roleId);
  const pupils = everyone.filter(({ roleIds }) => roleId === undefined || roleIds.includes(roleId));

  const columns = [...challenges.entries()].filter(([column, challenge]) => {
    const states = pupils.map(({ grades }) => grades[column]?.state);
    // What was set for everyone, and nobody in this class played, was meant for another.
    const isTheirs = roleId === undefined || challenge.roleId === roleId || states.includes('graded');
    return isTheirs && states.some((state) => state !== 'none');
  });
  if (columns.length === 0) {
    throw new Refusal(
      rich`Ninguém fez desafio ou disputa valendo nota nesse período. Escolha outras datas, ou crie um com ${mention('desafio')}.`,
    );
  }

  const titles = columns.map(([, challenge]) => {
    const remark = challenge.closedAt ? '' : ', em aberto';
    return `${titleOf(kinds, challenge)} (${showDay(dayOf(challenge.createdAt, server.timeZone))}${remark})`;
  });
  const rows = pupils.map(({ userId, name, grades: all }) => {
    const grades = columns.flatMap(([column]) => all[column] ?? []);
    const missed = titles.filter((_, column) => grades[column]?.state === 'absent');
    const remark = missed.length > 0 ? `faltou: ${missed.join('; ')}` : null;
    return { userId, name, marks: grades.map(markOf), ...totalOf(grades), remark };
  });
  const message = notice(
    `Boletim: ${label}, com ${count(rows.length, 'pessoa')} e ${count(columns.length, 'atividade')}.`,
    GRADING_RULE,
    withdrawnLine(columns.reduce((sum, [, { withdrawn }]) => sum + withdrawn, 0)),
  );
  return { message: { ...message, file: await gradebookFile({ columns: titles, marksAreShares: true, rows }) } };
}
