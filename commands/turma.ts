import { action, type Command, view } from '../src/app/command.js';
import {
  addPaperActivity,
  makeGraded,
  makePractice,
  renamePaperActivity,
  setExcused,
  typeScore,
} from '../src/classroom/activities/marking.js';
import { cancelRetake, reopen } from '../src/classroom/activities/retake.js';
import { showOlderActivities } from '../src/classroom/activities/tab.js';
import { createClass, deleteClass, renameClass, setClassOpen } from '../src/classroom/classes.js';
import { removeRow, saveRow } from '../src/classroom/lists/edit.js';
import { NO_LIST, showList } from '../src/classroom/lists/lists.js';
import { copyList, renameList } from '../src/classroom/lists/manage.js';
import { merge } from '../src/classroom/pupils/merge.js';
import { endWait, letPupilsIn, remove, rename, showPupil } from '../src/classroom/pupils/pupils.js';
import { pasteRoll } from '../src/classroom/pupils/roll.js';
import { printSlips, resetPin } from '../src/classroom/pupils/slips.js';
import { showGradebook } from '../src/classroom/reports/gradebook.js';
import { CONFIRMED, hidden, integer, type Option, PAGE, reference, required, text } from '../src/handler/options.js';

const name = required(text('nome', 'Como “6º A”'));
const id = reference('aluno');

const typed = (option: string): Option<string | undefined> => hidden(option, (given) => given);

const list = hidden('categoria', (given = NO_LIST) => given);
const row = { list, page: PAGE, before: reference('antes') };

const LISTS = {
  lista: view({ list, page: PAGE }, showList),
  palavra: action({ ...row, word: typed('palavra'), clue: typed('dica'), level: typed('nivel') }, saveRow),
  'remover-palavra': action(row, removeRow),
  'renomear-lista': action({ list, name: typed('nome') }, renameList),
  copiar: action({ list, isSent: hidden('enviado', (given) => given !== undefined) }, copyList),
};

const activity = { id: reference('atividade') };
const pupilInActivity = { ...activity, pupilId: reference('aluno') };
const title = required(text('titulo', 'Como “Ditado 3”', { label: 'nome da atividade', prose: true }));
const dates = {
  from: text('de', 'A partir deste dia, como 5/3 ou 05/03/2026'),
  to: text('ate', 'Até este dia, inclusive', { label: 'até' }),
};

const ACTIVITIES = {
  atividades: view({ page: PAGE }, showOlderActivities),
  boletim: view({ ...dates, page: PAGE }, showGradebook, { title: 'Período do boletim', submit: 'Ver boletim' }),
  dispensar: action(pupilInActivity, (context, asked) => setExcused(context, asked, true)),
  cobrar: action(pupilInActivity, (context, asked) => setExcused(context, asked, false)),
  reabrir: action({ ...pupilInActivity, hours: integer('horas', 'Por quantas horas', 1, 720) }, reopen),
  'cancelar-segunda': action(
    { ...pupilInActivity, retakeId: reference('segunda'), confirmed: CONFIRMED },
    cancelRetake,
  ),
  treino: action({ ...activity, confirmed: CONFIRMED }, makePractice),
  'valer-nota': action({ ...activity, confirmed: CONFIRMED }, makeGraded),
  'em-papel': action({ title, day: text('dia', 'Quando foi feita, como 5/3. Em branco, é hoje') }, addPaperActivity, {
    title: 'Notas de uma atividade em papel',
    submit: 'Digitar as notas',
  }),
  'em-papel-nome': action({ ...activity, title }, renamePaperActivity, {
    title: 'Renomear a atividade',
    submit: 'Salvar',
  }),
  nota: action({ ...pupilInActivity, typed: typed('nota') }, typeScore),
};

/** Only the page has it. */
export const turma: Command = {
  name: 'turma',
  description: 'As turmas, com as suas listas, atividades e alunos',
  access: 'teachers',
  buttons: {
    criar: action({ name }, createClass, { title: 'Nova turma', submit: 'Criar turma' }),
    renomear: action({ name }, renameClass, { title: 'Renomear a turma', submit: 'Salvar' }),
    abrir: action({}, (context) => setClassOpen(context, true)),
    fechar: action({}, (context) => setClassOpen(context, false)),
    apagar: action({ confirmed: CONFIRMED }, deleteClass),
    ...LISTS,
    ...ACTIVITIES,
    chamada: action({ confirmed: CONFIRMED }, pasteRoll),
    bilhetes: action({ confirmed: CONFIRMED }, printSlips),
    juntar: action({ id, otherId: reference('com'), confirmed: CONFIRMED }, merge),
    aluno: view({ id }, showPupil),
    'renomear-aluno': action({ id, typed: required(text('nome', 'É com ele que o aluno vai entrar')) }, rename, {
      title: 'Renomear aluno',
      submit: 'Salvar',
    }),
    liberar: action({ id }, letPupilsIn),
    destravar: action({ id }, endWait),
    pin: action({ id, confirmed: CONFIRMED }, resetPin),
    remover: action({ id, confirmed: CONFIRMED }, remove),
  },
};
