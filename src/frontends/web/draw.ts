// A message, as one visitor's page gets it.
import { type Block, inWords, type Visual } from '../../screen/blocks.js';
import { isSameCall } from '../../screen/call.js';
import { EMPTY_SQUARE, pairsOf, sideBySide, squares } from '../../screen/characters.js';
import type { Button, Message } from '../../screen/reply.js';
import type { Visitor } from '../../screen/sign-in.js';
import { plain } from '../../screen/text.js';
import type { Screen } from './wire.js';

function plainLines(block: Block, visual: Visual): readonly string[] {
  if (block.type !== 'squares' || visual === 'texto')
    return 'lines' in block ? block.lines.map((line) => plain(line)) : [];
  const columns = block.boards.map((rows) => rows.map((marks) => squares(marks, visual)));
  const filler = EMPTY_SQUARE.repeat(block.boards[0]?.[0]?.length ?? 0);
  // More than two abreast would wrap on a phone.
  return pairsOf(columns).flatMap((pair, index) => [...(index > 0 ? [''] : []), ...sideBySide(pair, filler, ' ')]);
}

function plainText({ blocks, visual = 'cores' }: Message): string {
  return (visual === 'texto' ? inWords(blocks) : blocks)
    .map((block) => plainLines(block, visual).join('\n'))
    .join('\n\n');
}

function buttonsFor({ role, user }: Visitor, { buttons = [], projector }: Message): Button[] {
  const isHost = role === 'teacher' || (role !== 'member' && projector?.hostId === user.id);
  return buttons.flatMap((button) => {
    // The teacher's screen is the projector, where a board would give the word away.
    if (role === 'teacher' && isSameCall(button.call, projector?.playerScreen)) return [];
    switch (button.use) {
      case 'guess':
      case 'invite':
      case 'post':
      case 'browser':
        return [];
      case 'copy':
        return { ...button, label: 'Compartilhar' };
      case 'host':
        return isHost ? button : [];
      // Another process may run a member's match, and it cannot push to their page.
      case 'refresh':
        return role === 'member' ? button : [];
      case 'aid':
      case 'choice':
      case 'giveUp':
      case undefined:
        return button;
    }
  });
}

export function toScreen(visitor: Visitor, message: Message): Screen {
  const { file, toCopy, ...rest } = message;
  return {
    ...rest,
    buttons: buttonsFor(visitor, message),
    takesGuesses: message.buttons?.some(({ use }) => use === 'guess' || use === 'choice'),
    toShare: toCopy ? plainText(message) : undefined,
    file: file && { name: file.name, base64: Buffer.from(file.bytes).toString('base64') },
  };
}
