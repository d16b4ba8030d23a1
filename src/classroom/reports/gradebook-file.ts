// The two gradebooks' files: a challenge's, with a column for each word, and a period's, with one for each activity.
import type { Context } from '../../access/context.js';
import { dayOf, showDay } from '../../base/calendar.js';
import { withdrawnLine } from '../../formats/challenge/card.js';
import { countedRounds, wordsIn } from '../../formats/challenge/challenge.js';
import { Refusal } from '../../handler/refusal.js';
import type { AppContext } from '../../play/model.js';
import { inWorker } from '../../runtime/worker.js';
import { type File, notice, type Reply } from '../../screen/reply.js';
import { present } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { isGraded } from '../../store/challenges.js';
import { loadClassroom } from '../../store/classes.js';
import { loadServer } from '../../store/servers.js';
import { challengeWithRights, readableWords } from '../activities/results.js';
import { fileName } from '../file-name.js';
import { activityTitle, GRADING_RULE, loadGradebook, REMARKS } from './gradebook.js';
import { loadGrades } from './grades.js';
import { meanOf } from './grading.js';
import type { ReportOptions } from './report.js';

/** What goes between the first column, of names, and the last, of remarks. */
export interface GradeSheet {
  readonly columns: readonly { readonly header: string; readonly isScore?: boolean }[];
  readonly rows: readonly {
    readonly name: string;
    /** Text or null where there is no grade. A spreadsheet's own sums and means pass over both. */
    readonly cells: readonly (number | string | null)[];
    readonly remark: string | null;
  }[];
}

async function gradebookName({ db, request }: Context, subject: string): Promise<string> {
  const classroom = await loadClassroom(db, { id: request.serverId });
  return fileName(`boletim ${classroom?.name ?? ''} ${subject}`, 'xlsx');
}

async function writeSheet(name: string, sheet: GradeSheet): Promise<File> {
  return { name, bytes: await inWorker<Uint8Array>(import.meta.resolve('#gradebook-worker'), sheet) };
}

export async function downloadChallengeGradebook(context: AppContext, { id }: { id: string }): Promise<Reply> {
  const { db, kinds } = context;
  const [challenge, rights] = await challengeWithRights(context, id);
  if (!rights.isEditor || !isGraded(challenge))
    throw new Refusal('O boletim é só para editores, e só do que vale nota.');
  const words = await readableWords(context, challenge, rights);
  const numbers = wordsIn(challenge, countedRounds(challenge)).map(({ number }) => number);
  const server = await loadServer(db, challenge.serverId);
  const rows = (await loadGrades(db, server, [challenge])).flatMap(({ name, grades }) =>
    grades.map(({ state, score = null, asked, right, retake }) => {
      const has = (some: typeof asked, number: number): boolean => some.some((word) => word.number === number);
      // A second sitting had other words.
      const marks = numbers.map((number) => (has(asked, number) && !retake ? Number(has(right, number)) : null));
      const remark = present(retake && 'segunda chamada', REMARKS[state]).join(', ');
      return { name, cells: [...marks, right.length, asked.length, score], remark: remark || null };
    }),
  );
  const headers = [...numbers.map((number) => words[number - 1] ?? `Rodada ${number}`), 'Acertos', 'Palavras'];
  const columns = [...headers.map((header) => ({ header })), { header: 'Nota', isScore: true }];
  const name = await gradebookName(
    context,
    `${activityTitle(kinds, challenge)} ${dayOf(challenge.createdAt, server.timeZone)}`,
  );
  const summary = 'Aqui está o boletim: 1 para cada palavra acertada, 0 para as outras, e a nota de 0 a 10.';
  const message = notice(summary, GRADING_RULE, withdrawnLine(challenge.withdrawn));
  return { message: { ...message, file: await writeSheet(name, { columns, rows }) } };
}

export async function downloadGradebook(context: AppContext, options: ReportOptions): Promise<Reply> {
  const { filter, activities, pupils } = await loadGradebook(context, options);
  const { server, from, to, label } = filter;
  const [first] = activities;
  if (!first) {
    throw new Refusal('Ninguém fez nada valendo nota nesse período. Escolha outras datas.');
  }

  const titles = activities.map((activity) => {
    const remark = activity.closedAt ? '' : ', em aberto';
    return `${activityTitle(context.kinds, activity)} (${showDay(dayOf(activity.createdAt, server.timeZone))}${remark})`;
  });
  const rows = pupils.map(({ name, grades }) => {
    const missed = titles.filter((_, column) => grades[column]?.state === 'absent');
    const retaken = titles.filter((_, column) => grades[column]?.retake);
    const remarks = present(
      missed.length > 0 && `faltou: ${missed.join('; ')}`,
      retaken.length > 0 && `segunda chamada: ${retaken.join('; ')}`,
    );
    const scores = grades.map(({ score, state }) => score ?? REMARKS[state] ?? null);
    return { name, cells: [...scores, meanOf(grades) ?? null], remark: remarks.join('. ') || null };
  });
  const message = notice(
    `Boletim: ${label}, com ${count(rows.length, 'pessoa')} e ${count(activities.length, 'atividade')}.`,
    GRADING_RULE,
    withdrawnLine(activities.reduce((sum, { withdrawn }) => sum + withdrawn, 0)),
  );
  // A period with no first day starts with its first activity.
  const name = await gradebookName(
    context,
    `${from.startsWith('0000') ? dayOf(first.createdAt, server.timeZone) : from} a ${to}`,
  );
  const columns = [...titles, 'Média'].map((header) => ({ header, isScore: true }));
  return { message: { ...message, file: await writeSheet(name, { columns, rows }) } };
}
