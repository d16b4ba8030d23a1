import { type Block, paragraph, stack } from '../screen/blocks.js';
import type { Button } from '../screen/reply.js';
import { type Optional, rich, type Text } from '../screen/text.js';
import { mention, pageButton } from '../screen/wording.js';

/** Ends a request with a private message that says why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly blocks: readonly Block[];
  buttons?: readonly Button[];

  constructor(why: Text, ...details: Optional<Block>[]) {
    super();
    this.blocks = stack(paragraph(why), ...details);
  }
}

export function staleButton(): Refusal {
  const refusal = new Refusal(rich`Este botão não funciona mais. Veja em ${mention('ajuda')} o que dá para fazer.`);
  refusal.buttons = [pageButton('diaria'), pageButton('ajuda')];
  return refusal;
}

export const deleted = (): Refusal => new Refusal('Isso foi apagado, e não dá mais para jogar nem ver o resultado.');
