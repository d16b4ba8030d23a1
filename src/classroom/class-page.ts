// What only a teacher's home page has: the classes, and one tab of the class that is open.
import { byName } from '../base/letters.js';
import type { Player } from '../games/rules.js';
import type { AppContext } from '../play/model.js';
import { heading, paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { ClassPage, Tab, TabContent } from '../screen/home.js';
import type { Button } from '../screen/reply.js';
import { pageButton } from '../screen/wording.js';
import { type Classroom, type Enrolment, loadClassrooms, loadRoster } from '../store/classes.js';
import { activitiesTab } from './activities/tab.js';
import { classCall, LET_ALL_IN } from './classes.js';
import { listsTab } from './lists/lists.js';
import { loadLatePupils } from './pupils/pupils.js';
import { pupilsTab } from './pupils/tab.js';

type LoadTab = (
  context: AppContext,
  classroom: Classroom,
  pupils: readonly Enrolment[],
) => Promise<TabContent> | TabContent;

const CONTENTS: Readonly<Record<Tab, LoadTab>> = {
  listas: listsTab,
  atividades: activitiesTab,
  alunos: pupilsTab,
  jogos: () => ({ blocks: [] }),
};

const isTab = (name: string): name is Tab => Object.hasOwn(CONTENTS, name);

function waiting(late: readonly Player[]): TabContent {
  return {
    blocks: [
      heading('Esperando para fazer uma atividade'),
      paragraph('Estes nomes entraram depois que ela foi publicada. Libere quem você reconhece.'),
    ],
    buttons: [
      ...late.map(({ id, name }) => ({ label: `Liberar ${name}`, call: classCall('liberar', { aluno: id }) })),
      ...(late.length > 1 ? [LET_ALL_IN] : []),
    ],
  };
}

export async function loadClassPage(context: AppContext): Promise<ClassPage> {
  const { db, request } = context;
  const classes = await loadClassrooms(db);
  const newClass: Button = { label: 'Nova turma', style: 'primary', call: classCall('criar') };
  const classroom = classes.find(({ id }) => id === request.serverId);
  if (!classroom) return { classes, newClass };

  const pupils = (await loadRoster(db, classroom.id)).sort((a, b) => byName(a.name, b.name));
  const { lugar } = request.args;
  const name = lugar !== undefined && isTab(lugar) ? lugar : 'listas';
  const [content, late] = await Promise.all([
    CONTENTS[name](context, classroom, pupils),
    loadLatePupils(context, pupils),
  ]);
  return {
    classes,
    newClass,
    tab: { name, ...content },
    waiting: late.length > 0 ? waiting(late) : undefined,
    settings: pageButton('servidor'),
    takesFile: call('dicionario', { acao: 'importar', arquivo: 'enviado' }),
  };
}
