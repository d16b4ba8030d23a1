import { type Block, paragraph, stack } from '../screen/blocks.js';
import { type Optional, rich, type Text } from '../screen/text.js';
import { mention } from '../screen/wording.js';

/** Ends a request with a private message that says why, and what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly blocks: readonly Block[];

  constructor(why: Text, ...details: Optional<Block>[]) {
    super();
    this.blocks = stack(paragraph(why), ...details);
  }
}

export function staleButton(): Refusal {
  return new Refusal(rich`Este botão não funciona mais. Veja em ${mention('ajuda')} o que dá para fazer.`);
}
