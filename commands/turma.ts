import { action, view, type Command } from '../src/app/command.js';
import { CONFIRMED, hidden, reference, required, text } from '../src/app/options.js';
import { createClass, deleteClass, renameClass, setDoor } from '../src/classes/classes.js';
import { copyList } from '../src/classes/copy.js';
import { letPupilsIn } from '../src/classes/late-pupils.js';
import { endWait, remove, rename, resetPin, showPupil } from '../src/classes/pupils.js';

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
    abrir: action({}, (context) => setDoor(context, true)),
    fechar: action({}, (context) => setDoor(context, false)),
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
