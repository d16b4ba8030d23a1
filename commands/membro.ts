import { action, type Command, view } from '../src/app/command.js';
import { restrictMember, showMember, strikeResult } from '../src/community/moderation.js';
import { flag, PAGE, reference, required, text } from '../src/handler/options.js';

const memberId = required(text('membro', 'De quem', { type: 'user' }));

export const membro: Command = {
  name: 'membro',
  description: 'Os resultados recentes de alguém, para anular um, tirar do ranking ou impedir de publicar',
  access: 'editors',
  serverOnly: true,
  typed: view({ memberId, page: PAGE }, showMember),
  buttons: {
    anular: action({ memberId, page: PAGE, choice: reference('resultado') }, strikeResult),
    restringir: action({ memberId, isUnranked: flag('fora', ''), isMuted: flag('mudo', '') }, restrictMember),
  },
};
