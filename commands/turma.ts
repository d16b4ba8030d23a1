import { action, type Command, view } from '../src/app/command.js';
import { copyList, createClass, deleteClass, renameClass, setClassOpen } from '../src/classroom/classes.js';
import { endWait, letPupilsIn, remove, rename, resetPin, showPupil } from '../src/classroom/pupils.js';
import { CONFIRMED, hidden, reference, required, text } from '../src/handler/options.js';

const name = required(text('nome', 'Como “6º A”'));
const id = reference('aluno');

/** Only the page has it. */
export const turma: Command = {
  name: 'turma',
  description: 'As turmas e os seus alunos',
  access: 'teachers',
  buttons: {
    criar: action({ name }, createClass, { title: 'Nova turma', submit: 'Criar turma' }),
    renomear: action({ name }, renameClass, { title: 'Renomear a turma', submit: 'Salvar' }),
    abrir: action({}, (context) => setClassOpen(context, true)),
    fechar: action({}, (context) => setClassOpen(context, false)),
    apagar: action({ confirmed: CONFIRMED }, deleteClass),
    copiar: action({ category: hidden('categoria', (typed) => typed), to: hidden('para', (to) => to) }, copyList),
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
