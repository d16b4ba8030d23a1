// Issuing PINs. Only their hashes are kept, so a slip can be printed just once, as its PIN is made.
import pLimit from 'p-limit';
import type { Context } from '../../access/context.js';
import { byName } from '../../base/letters.js';
import { Refusal } from '../../handler/refusal.js';
import type { Slip, SlipsOrder } from '../../paper/slips.js';
import { inWorker } from '../../runtime/worker.js';
import { paragraph, stack, warning } from '../../screen/blocks.js';
import { call } from '../../screen/call.js';
import { askFirst, confirmation, type File, inPlace, notice, type Reply } from '../../screen/reply.js';
import { rich, strong } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { type Classroom, type Enrolment, loadRoster } from '../../store/classes.js';
import { hasRoll, replacePins } from '../../store/roll.js';
import { classCall, currentClass, pupilCall } from '../classes.js';
import { fileName } from '../file-name.js';
import { withShortNames } from './names.js';
import { hashPin, newPin } from './pins.js';
import { pupilOf } from './pupils.js';

/** More would take longer to hash than the page waits for an answer. */
const MOST_AT_ONCE = 100;
/** Node hashes on four threads, and pupils who are signing in need the others. */
const inTurn = pLimit(2);

type Named = Enrolment & Pick<Slip, 'shortName'>;

async function slipsFile(
  { name: className, code }: Classroom,
  address: string | undefined,
  issued: readonly { pupil: Named; pin: string }[],
): Promise<File> {
  const slips = issued.map(({ pupil, pin }) => ({
    name: pupil.name,
    shortName: pupil.shortName,
    pin,
  }));
  const name = slips.length > 1 ? `bilhetes ${className}` : `bilhete ${slips[0]?.shortName ?? ''}`;
  const order: SlipsOrder = { className, code, address, slips };
  return {
    name: fileName(name, 'pdf'),
    bytes: await inWorker<Uint8Array>(import.meta.resolve('#slips-worker'), order),
  };
}

async function issue(pupil: Named): Promise<{ pupil: Named; pin: string; pinHash: string }> {
  const pin = newPin();
  return { pupil, pin, pinHash: await inTurn(() => hashPin(pin)) };
}

const changedMeanwhile = (): Refusal =>
  new Refusal('A turma mudou agora há pouco, e nenhum PIN foi trocado. Tente de novo.');

const NO_ADDRESS = rich`Os celulares ainda não alcançam esta página, e por isso o bilhete sai sem endereço nem QR code. Para tê-los, imprima na rede da escola, depois de ${strong('Abrir para a rede')}.`;

/** For those who have no PIN yet or, if there are none, again for those who have never used theirs. */
export async function printSlips(context: Context, { confirmed }: { confirmed: boolean }): Promise<Reply> {
  const { db, request } = context;
  const classroom = await currentClass(context);
  const pupils = withShortNames(await loadRoster(db, classroom.id)).sort((a, b) => byName(a.name, b.name));
  // The answer says which question it is to, so that a second press cannot replace the PINs that the first one made.
  const isAgain = confirmed ? request.args.outravez !== undefined : pupils.every(({ pinHash }) => pinHash !== null);
  const due = pupils.filter(({ pinHash, hasSignedIn }) => (isAgain ? !hasSignedIn : pinHash === null));
  if (due.length === 0) throw new Refusal('Todos já têm PIN. Para trocar o de alguém, clique no nome e em Novo PIN.');

  const address = await request.pageAddress?.();
  if (!confirmed && (isAgain || address === undefined)) {
    const names = list(
      due.map(({ name }) => name),
      150,
    );
    const question = isAgain
      ? rich`Imprimir de novo os bilhetes de quem ainda não entrou (${names})? Eles ganham PINs novos, e os dos bilhetes antigos deixam de valer.`
      : `Imprimir ${count(due.length, 'bilhete')} assim mesmo?`;
    const yes = classCall('bilhetes', { confirmar: 'sim', outravez: isAgain ? 'sim' : undefined });
    return inPlace(
      confirmation(stack(address === undefined && warning(NO_ADDRESS), paragraph(question)), yes, call('')),
    );
  }

  const issued = await Promise.all(due.slice(0, MOST_AT_ONCE).map(issue));
  const left = due.slice(MOST_AT_ONCE).map((pupil) => ({ pupil, pinHash: null }));
  const file = await slipsFile(classroom, address, issued);
  if (!(await replacePins(db, classroom.id, [...issued, ...left]))) throw changedMeanwhile();
  const message = notice(
    `Baixei ${count(issued.length, 'bilhete')}, para imprimir e recortar. Os PINs só aparecem nesse arquivo.`,
    address !== undefined &&
      `O QR code leva a ${address}. Se esse endereço mudar, use o do telão: os PINs continuam valendo.`,
    left.length > 0 &&
      rich`Ainda há ${count(left.length, 'aluno')} sem bilhete: clique de novo em ${strong('Imprimir bilhetes')}.`,
  );
  return { message: { ...message, file }, home: { classId: classroom.id } };
}

/** It shows on the screen too, for a pupil who has forgotten theirs in the middle of a lesson. */
export async function resetPin(
  context: Context,
  { id, confirmed }: { id: string; confirmed: boolean },
): Promise<Reply> {
  const { db, request } = context;
  const [classroom, pupil] = await Promise.all([currentClass(context), pupilOf(context, id)]);
  const question = rich`Gerar um PIN novo para ${strong(pupil.name)}? Ele vai aparecer nesta tela, e o antigo deixa de valer.`;
  if (!confirmed && pupil.pinHash !== null) return askFirst(question, classCall('pin', { aluno: id }), pupilCall(id));

  const pupils = withShortNames(await loadRoster(db, classroom.id));
  const issued = await issue({ ...pupil, shortName: pupils.find((one) => one.id === id)?.shortName ?? pupil.name });
  const address = await request.pageAddress?.();
  const file = hasRoll(pupils) ? await slipsFile(classroom, address, [issued]) : undefined;
  if (!(await replacePins(db, classroom.id, [issued]))) throw changedMeanwhile();
  const message = notice(
    rich`O novo PIN de ${pupil.name} é ${strong(issued.pin)}. ${file ? 'Baixei o bilhete.' : 'Anote: ele só aparece agora.'}`,
    file && address === undefined && NO_ADDRESS,
  );
  return { message: { ...message, file }, home: { classId: classroom.id } };
}
