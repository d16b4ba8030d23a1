// The class's page: its activities, with their state and how many pupils have done them.
import { dayOf, showShortDay } from '../../base/calendar.js';
import { challengeCall } from '../../formats/challenge/card.js';
import type { AppContext } from '../../play/model.js';
import { type Block, heading, paragraph } from '../../screen/blocks.js';
import type { TabContent } from '../../screen/home.js';
import { pageButtons } from '../../screen/paging.js';
import { inPlace, type Reply } from '../../screen/reply.js';
import { type Cell, table } from '../../screen/table.js';
import { present } from '../../screen/text.js';
import { pageButton, WITH_OPTIONS } from '../../screen/wording.js';
import { loadActivities } from '../../store/activities.js';
import { loadServer } from '../../store/servers.js';
import { classCall } from '../classes.js';
import { activityTitle } from '../reports/gradebook.js';
import { loadGrades } from '../reports/grades.js';
import { meanOf, showScore } from '../reports/grading.js';
import { kindOf, stateOf, turnoutOf } from './activity.js';

const ACTIVITIES_A_PAGE = 15;

const NONE_YET = paragraph(
  'Ainda não há atividades. Abra uma das suas listas para jogar ao vivo ou passar uma atividade com prazo.',
);

async function loadPage({ db, kinds, request }: AppContext, page: number): Promise<[Block, hasNext: boolean]> {
  const found = await loadActivities(db, request.serverId, (page - 1) * ACTIVITIES_A_PAGE, ACTIVITIES_A_PAGE + 1);
  const activities = found.slice(0, ACTIVITIES_A_PAGE);
  if (activities.length === 0) return [NONE_YET, false];
  const server = await loadServer(db, request.serverId);
  const pupils = await loadGrades(db, server, activities);

  const rows = activities.map((activity, column): (Cell | string)[] => {
    const grades = pupils.flatMap((pupil) => pupil.grades[column] ?? []);
    const done = grades.filter(({ state }) => state === 'graded');
    const day = showShortDay(dayOf(activity.createdAt, server.timeZone));
    const hasOpenRetake = grades.some(({ retake, state }) => retake && state === 'pending');
    return [
      {
        text: activityTitle(kinds, activity),
        note: `${day} · ${kindOf(kinds, activity)}`,
        call: challengeCall('resultado', activity.id),
      },
      {
        text: hasOpenRetake ? '2ª chamada aberta' : stateOf(activity, request.at),
        note: activity.practice ? 'treino' : 'vale nota',
        tone: hasOpenRetake || activity.closedAt === null ? 'good' : undefined,
      },
      { text: turnoutOf(grades), note: done.length > 0 ? `média ${showScore(meanOf(done))}` : undefined },
    ];
  });
  return [table('Atividades', ['Atividade', 'Situação', 'Fizeram'], rows), found.length > activities.length];
}

export async function activitiesTab(context: AppContext): Promise<TabContent> {
  const [block, hasOlder] = await loadPage(context, 1);
  return {
    blocks: [block],
    buttons: present(
      { label: 'Boletim', style: 'primary', call: classCall('boletim') },
      { ...pageButton('disputa', WITH_OPTIONS), label: 'Jogar ao vivo' },
      { ...pageButton('desafio'), label: 'Passar atividade' },
      { label: 'Lançar notas', call: classCall('em-papel') },
      hasOlder && { label: 'Mais antigas', call: classCall('atividades', { pagina: '2' }) },
    ),
  };
}

export async function showOlderActivities(context: AppContext, { page }: { page: number }): Promise<Reply> {
  const [block, hasNext] = await loadPage(context, page);
  return inPlace({
    blocks: [heading('Atividades'), block],
    buttons: pageButtons(classCall('atividades'), page, hasNext),
  });
}
