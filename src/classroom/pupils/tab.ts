// The class's page: its pupils.
import type { Context } from '../../access/context.js';
import { paragraph, stack } from '../../screen/blocks.js';
import type { TabContent } from '../../screen/home.js';
import type { Button } from '../../screen/reply.js';
import { type Cell, table } from '../../screen/table.js';
import { present, rich, strong } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { type Classroom, type Enrolment, loadWrongTries } from '../../store/classes.js';
import { hasRoll } from '../../store/roll.js';
import { classCall, pupilCall } from '../classes.js';
import { minutesToWait } from './pins.js';
import { mayBeSame } from './roll.js';

function stateOf(pupil: Enrolment, pupils: readonly Enrolment[], isLocked: boolean): Cell {
  const { id, pinHash, hasSignedIn, rollName } = pupil;
  if (isLocked) {
    const actions = [{ label: 'Encerrar a espera', call: classCall('destravar', { aluno: id }) }];
    return { text: 'Muitos PINs errados', tone: 'bad', actions };
  }
  if (pinHash === null) return { text: 'Sem bilhete', tone: 'warning' };
  if (!hasSignedIn) return { text: 'Ainda não entrou', tone: 'faint' };
  if (rollName !== null || !hasRoll(pupils)) return { text: 'Já entrou' };
  const [likely, another] = pupils.filter((other) => mayBeSame(pupil, other));
  const same = another ? undefined : likely;
  const actions = [{ label: 'Juntar', call: classCall('juntar', { aluno: id, com: same?.id }) }];
  return { text: 'Fora da chamada', note: same && `É ${same.name}?`, actions };
}

/** `pupils` are in alphabetical order. */
export async function pupilsTab(
  { db, request }: Context,
  { isOpen, code }: Classroom,
  pupils: readonly Enrolment[],
): Promise<TabContent> {
  const waits = (await loadWrongTries(db, pupils)).filter((tries) => minutesToWait(tries, request.at) > 0);
  const locked = new Set(waits.map(({ pupilId }) => pupilId));
  const rows = pupils.map((pupil) => {
    const { actions, ...state } = stateOf(pupil, pupils, locked.has(pupil.id));
    return [{ text: pupil.name, call: pupilCall(pupil.id) }, state, { text: '', actions }];
  });
  const size = pupils.length > 0 ? `${count(pupils.length, 'aluno')}.` : 'Ninguém entrou ainda.';
  const who = isOpen
    ? rich`A turma está aberta: qualquer pessoa entra com o código ${strong(code)}.`
    : rich`A turma está fechada: com o código ${strong(code)}, só entra quem já está nela.`;
  const primaryIf = (isNext: boolean): Button['style'] => (isNext ? 'primary' : undefined);
  return {
    blocks: stack(paragraph(rich`${size} ${who}`), rows.length > 0 && table('Alunos', ['Aluno', 'Acesso', ''], rows)),
    buttons: present<Button>(
      pupils.some(({ hasSignedIn }) => !hasSignedIn) && {
        label: 'Imprimir bilhetes',
        style: primaryIf(pupils.some(({ pinHash }) => pinHash === null)),
        call: classCall('bilhetes'),
      },
      { label: 'Lista de chamada', style: primaryIf(pupils.length === 0), call: classCall('chamada') },
      { label: isOpen ? 'Fechar a turma' : 'Abrir a turma', call: classCall(isOpen ? 'fechar' : 'abrir') },
    ),
  };
}
