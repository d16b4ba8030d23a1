// A period's gradebook, and its screen on the class's page.
import { dayOf, showShortDay } from '../../base/calendar.js';
import { byName } from '../../base/letters.js';
import { challengeCall } from '../../formats/challenge/card.js';
import { titleOf } from '../../formats/challenge/challenge.js';
import type { GameKind } from '../../games/kind.js';
import type { AppContext } from '../../play/model.js';
import { aside, heading, paragraph, stack } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { pageOf } from '../../screen/paging.js';
import { type Button, inPlace, type Reply } from '../../screen/reply.js';
import { type Cell, table } from '../../screen/table.js';
import { present } from '../../screen/text.js';
import { count, pageButton, WITH_OPTIONS } from '../../screen/wording.js';
import { type Challenge, isGraded } from '../../store/challenges.js';
import { OWN_WORDS } from '../../words/entry.js';
import { classCall } from '../classes.js';
import { type GradedPupil, loadGrades } from './grades.js';
import { type Grade, meanOf, showScore } from './grading.js';
import { challengesIn, loadFilter, type ReportFilter, type ReportOptions } from './report.js';

export const REMARKS: Readonly<Partial<Record<Grade['state'], string>>> = {
  absent: 'faltou',
  pending: 'em aberto',
  notDone: 'não fez',
  excused: 'dispensa',
};

export const GRADING_RULE =
  'Só conta o que cada pessoa teve chance de responder. Quem faltou fica com zero; o que não tem nota fica fora da média.';

/** A match has no title of its own, so it goes by its list. */
export function activityTitle(kinds: readonly GameKind[], activity: Challenge): string {
  const { category = OWN_WORDS } = activity.match?.asked ?? {};
  return category === OWN_WORDS ? titleOf(kinds, activity) : `${titleOf(kinds, activity)}: ${category}`;
}

interface Gradebook {
  readonly filter: ReportFilter;
  /** The graded ones, oldest first. */
  readonly activities: readonly Challenge[];
  readonly pupils: readonly GradedPupil[];
}

export async function loadGradebook(context: AppContext, options: ReportOptions): Promise<Gradebook> {
  const { db } = context;
  const filter = await loadFilter(context, options);
  const { server, roleId } = filter;
  const graded = (await challengesIn(db, filter)).filter(isGraded);
  const everyone = await loadGrades(db, server, graded, roleId);
  const pupils = everyone.filter(({ roleIds }) => roleId === undefined || roleIds.includes(roleId));

  const isShown = graded.map((activity, column) => {
    // What was set for everyone, and nobody in this class played, was meant for another.
    const isTheirs =
      roleId === undefined ||
      activity.roleId === roleId ||
      pupils.some(({ grades }) => grades[column]?.state === 'graded');
    return isTheirs && pupils.some(({ grades }) => grades[column]?.state !== 'none');
  });
  const shown = <Item>(items: readonly Item[]): Item[] => items.filter((_, column) => isShown[column]);
  return {
    filter,
    activities: shown(graded),
    pupils: pupils.map((pupil) => ({ ...pupil, grades: shown(pupil.grades) })),
  };
}

function gradeCell(grade: Grade | undefined): Cell {
  if (grade?.score === undefined) return { text: REMARKS[grade?.state ?? 'none'] ?? '–', tone: 'faint' };
  const text = showScore(grade.score);
  return grade.state === 'absent'
    ? { text, note: REMARKS.absent, tone: 'bad' }
    : { text, note: grade.retake && '2ª chamada' };
}

const COLUMNS_A_PAGE = 12;

/** The latest activities come first, beside the mean, which is always of the whole period. */
export async function showGradebook(
  context: AppContext,
  { page: asked, ...dates }: Pick<ReportOptions, 'from' | 'to'> & { page: number },
): Promise<Reply> {
  const isWhole = (dates.from ?? dates.to) === undefined;
  const { filter, activities, pupils } = await loadGradebook(context, isWhole ? { period: 'sempre' } : dates);
  const { items: columns, page, pages } = pageOf([...activities.entries()].reverse(), asked, COLUMNS_A_PAGE);
  const head = columns.map(([, activity]) => ({
    text: activityTitle(context.kinds, activity),
    note: showShortDay(dayOf(activity.createdAt, filter.server.timeZone)),
    call: challengeCall('resultado', activity.id),
  }));
  const rows = pupils
    .toSorted((a, b) => byName(a.name, b.name))
    .map(({ name, grades }): (Cell | string)[] => [
      name,
      { text: showScore(meanOf(grades)) || '–', tone: 'strong' },
      ...columns.map(([column]) => gradeCell(grades[column])),
    ]);

  const period = { de: dates.from, ate: dates.to };
  const turnTo = (pagina: number): Button['call'] => classCall('boletim', { ...period, pagina: String(pagina) });
  const hasGrades = activities.length > 0;
  return inPlace({
    blocks: stack(
      heading(isWhole ? 'Boletim' : `Boletim ${filter.label}`),
      paragraph(
        hasGrades
          ? `A média é simples, de 0 a 10, sobre ${count(activities.length, 'atividade que vale', 'atividades que valem')} nota.`
          : `Ainda não há notas${isWhole ? '' : ' nesse período'}. Elas aparecem quando alguém faz uma atividade que vale nota.`,
      ),
      hasGrades && table('Boletim', ['Aluno', 'Média', ...head], rows),
      hasGrades && aside(GRADING_RULE),
    ),
    buttons: present<Button>(
      hasGrades && {
        label: 'Baixar boletim',
        style: 'primary',
        call: call('relatorio', { acao: 'boletim', ...filter.args }),
      },
      { label: 'Escolher período', call: classCall('boletim', { ...period, ...WITH_OPTIONS }) },
      { ...pageButton('relatorio', WITH_OPTIONS), label: 'Relatório de todos os jogos', isMinor: true },
      page > 1 && { label: 'Mais recentes', call: turnTo(page - 1) },
      page < pages && { label: 'Mais antigas', call: turnTo(page + 1) },
    ),
  });
}
