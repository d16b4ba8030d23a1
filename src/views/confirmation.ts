import type { Call } from '../screen/call.js';
import type { Message } from '../screen/reply.js';

/** For what cannot be undone, and sits one tap away from something harmless. */
export function confirmation(question: string, confirm: Call, cancel: Call): Message {
  return {
    blocks: [question],
    buttons: [
      { label: 'Confirmar', style: 'danger', call: confirm },
      { label: 'Cancelar', call: cancel },
    ],
    tone: 'bad',
  };
}
