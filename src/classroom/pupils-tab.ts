// The class's page: its pupils.
import type { Context } from '../access/context.js';
import { paragraph, stack } from '../screen/blocks.js';
import type { TabContent } from '../screen/home.js';
import { table } from '../screen/table.js';
import { count } from '../screen/wording.js';
import type { Classroom, Enrolment } from '../store/classes.js';
import { classCall, pupilCall } from './classes.js';

/** `pupils` are in alphabetical order. */
export function pupilsTab(_context: Context, { isOpen }: Classroom, pupils: readonly Enrolment[]): TabContent {
  const who = isOpen ? 'Quem tem o código pode entrar.' : 'A turma está fechada a novos alunos.';
  const rows = pupils.map(({ id, name }) => [{ text: name, call: pupilCall(id) }]);
  return {
    blocks: stack(
      paragraph(`${pupils.length > 0 ? `${count(pupils.length, 'aluno')} na turma.` : 'Ninguém entrou ainda.'} ${who}`),
      rows.length > 0 && table('Alunos', ['Aluno'], rows),
    ),
    buttons: [{ label: isOpen ? 'Fechar a turma' : 'Abrir a turma', call: classCall(isOpen ? 'fechar' : 'abrir') }],
  };
}
