import type { Block } from './blocks.js';
import type { Call } from './call.js';
import type { Message } from './reply.js';

/** For what cannot be undone, and sits one tap away from something harmless. */
export function confirmation(question: readonly Block[], confirm: Call, cancel: Call): Message {
  return {
    blocks: question,
    buttons: [
      { label: 'Confirmar', style: 'danger', call: confirm },
      { label: 'Cancelar', call: cancel },
    ],
    tone: 'bad',
    isQuestion: true,
  };
}
