// Lista de chamada: the teacher pastes names, checks how they were read, and they become the class's pupils.
import type { Context } from '../../access/context.js';
import { Refusal } from '../../handler/refusal.js';
import { paragraph, stack, warning } from '../../screen/blocks.js';
import type { Form, Reply } from '../../screen/reply.js';
import { joined, rich, strong } from '../../screen/text.js';
import { count, list, quote } from '../../screen/wording.js';
import { type Enrolment, loadRoster } from '../../store/classes.js';
import { changeRoll, hasRoll, type RollChange } from '../../store/roll.js';
import { backToClass, classCall, currentClass } from '../classes.js';
import { MOST_PUPILS, newPupilId } from '../join.js';
import { fitted, keyOf, LONGEST_NAME, partsOf } from './names.js';
import { type PastedNames, readPastedNames } from './pasted-names.js';

/** Of lines, and of cells in one. */
const MOST_PIECES = 2 * MOST_PUPILS;

const PASTE_FORM: Form = {
  title: 'Lista de chamada',
  call: classCall('chamada'),
  blocks: [
    paragraph(
      'Cada aluno ganha um bilhete com o seu PIN, e entra escolhendo o nome na lista. Quem já está na turma continua como está.',
    ),
  ],
  fields: [
    {
      name: 'nomes',
      label: 'Nomes',
      help: 'Cole do diário ou de uma planilha, do jeito que estiver. Você confere antes de salvar.',
      paragraph: true,
    },
  ],
};

/** Two long names may shorten to the same one, and the later then gets a number. */
function freeName(fullName: string, taken: ReadonlyMap<string, unknown>, number = 1): string {
  const suffix = number > 1 ? ` ${number}` : '';
  const name = fitted(fullName, LONGEST_NAME - suffix.length) + suffix;
  return taken.has(keyOf(name)) ? freeName(fullName, taken, number + 1) : name;
}

function planRoll(names: readonly string[], pupils: readonly Enrolment[], classId: string, at: Date): RollChange {
  const onRoll = new Set(pupils.map(({ rollName }) => keyOf(rollName ?? '')));
  const byKey = new Map(pupils.map((pupil) => [pupil.key, pupil]));
  const [added, listed]: [Enrolment[], Enrolment[]] = [[], []];
  for (const rollName of names.filter((name) => !onRoll.has(keyOf(name)))) {
    const known = byKey.get(keyOf(rollName));
    // The teacher vouches for every name on the roll, so none waits for Liberar.
    if (known?.rollName === null) listed.push({ ...known, rollName, letInAt: known.letInAt ?? at });
    if (known) continue;
    const name = freeName(rollName, byKey);
    const access = { pinHash: null, hasSignedIn: false, joinedAt: at, letInAt: at };
    const pupil = { id: newPupilId(), classId, name, key: keyOf(name), rollName, ...access };
    byKey.set(pupil.key, pupil);
    added.push(pupil);
  }
  const total = pupils.length + added.length;
  if (total > MOST_PUPILS)
    throw new Refusal(`A turma ficaria com ${total} alunos, e cabem ${MOST_PUPILS}. Divida os nomes em mais turmas.`);
  return { added, listed };
}

/** Whether a pupil who joined by themselves may be this one of the roll's: every part of their name is in it. */
export function mayBeSame(own: Enrolment, { rollName }: Enrolment): boolean {
  if (own.rollName !== null || rollName === null) return false;
  const parts = partsOf(rollName).map(keyOf);
  return partsOf(own.name).every((part) => parts.some((full) => full.startsWith(keyOf(part))));
}

function checkingForm({ names, repeated, unread }: PastedNames, { added }: RollChange): Form {
  const known = names.length - added.length;
  return {
    title: 'Confira os nomes',
    submit: 'Salvar a lista',
    call: classCall('chamada', { confirmar: 'sim' }),
    blocks: stack(
      paragraph(
        rich`Li ${strong(count(names.length, 'nome'))}.${known > 0 && ` ${count(known, 'já está', 'já estão')} na turma.`}`,
        unread.length > 0 && rich`Deixei de fora: ${list(unread.map((cell) => quote(cell)))}.`,
      ),
      repeated.length > 0 &&
        warning(
          rich`Mais de uma vez na lista: ${list(repeated)}. Se são pessoas diferentes, escreva a outra com um sobrenome a mais.`,
        ),
    ),
    fields: [
      {
        name: 'nomes',
        label: 'Nomes',
        help: 'Um por linha. Corrija o que precisar.',
        paragraph: true,
        value: names.join('\n'),
      },
    ],
  };
}

export async function pasteRoll(context: Context, { confirmed }: { confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const { id } = await currentClass(context);
  // Read as it came, since an option would lose its lines and tabs.
  const { nomes: text } = request.args;
  if (text === undefined) return { form: PASTE_FORM };
  const lines = text.split(/[\n\r]+/);
  if (lines.length > MOST_PIECES || lines.some((line) => line.split(/[\t;,|]/).length > MOST_PIECES))
    throw new Refusal(`É texto demais: cabem ${MOST_PUPILS} alunos em uma turma. Cole só a coluna dos nomes.`);
  const pasted = readPastedNames(text);
  if (pasted.names.length === 0) throw new Refusal('Não achei nenhum nome. Escreva um por linha, como “Ana Souza”.');

  const plan = (pupils: readonly Enrolment[]): RollChange => planRoll(pasted.names, pupils, id, request.at);
  const before = await loadRoster(db, id);
  // Whatever was left out is shown first, even if it was typed while checking.
  if (!confirmed || pasted.unread.length + pasted.repeated.length > 0)
    return { form: checkingForm(pasted, plan(before)) };

  const { added } = await changeRoll(db, id, plan);
  return backToClass(
    id,
    joined(
      ' ',
      added.length > 0
        ? rich`${count(added.length, 'nome novo', 'nomes novos')} na turma. Agora clique em ${strong('Imprimir bilhetes')}.`
        : 'Todos esses nomes já estavam na turma.',
      !hasRoll(before) && 'A turma foi fechada a outros nomes.',
    ),
  );
}
