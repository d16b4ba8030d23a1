// A classmate at a pupil's computer must not be able to delete their data.
import type { Context } from '../app/context.js';
import { Refusal } from '../app/refusal.js';
import { paragraph } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Form } from '../screen/reply.js';
import { loadPupil } from '../store/classes.js';
import { rememberDevice } from '../store/pin-tries.js';
import { tryPin } from './pins.js';

/** Tries from inside a session have their own count, which strangers cannot use up. */
const SIGNED_IN = 'signed-in';

export const DELETION_FORM: Form = {
  title: 'Apagar os seus dados',
  submit: 'Apagar',
  call: call('preferencias', { acao: 'confirmar' }),
  blocks: [
    paragraph(
      'As suas partidas, sequências e preferências são apagadas para sempre.',
      'Ficam o seu nome e o que valeu nota: para apagar isso também, peça a quem dá a aula.',
      'Isso não dá uma nova chance nos jogos de hoje nem nos desafios que você já começou.',
    ),
  ],
  fields: [{ name: 'pin', label: 'O seu PIN' }],
};

export async function checkOwnPin({ db, request: { serverId, user, at } }: Context, pin: string): Promise<void> {
  const pupil = await loadPupil(db, { classId: serverId, id: user.id });
  if (!pupil) return;
  await rememberDevice(db, pupil.id, SIGNED_IN, at);
  const problem = await tryPin(db, pupil, { pin, device: SIGNED_IN, at }, 'O PIN não confere, e nada foi apagado.');
  if (problem) throw new Refusal(problem);
}
