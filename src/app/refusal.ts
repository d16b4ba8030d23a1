import { paragraph, stack, type Block } from '../screen/blocks.js';
import { mention } from '../screen/mentions.js';
import { either, rich, type Optional, type Text } from '../screen/text.js';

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
  return new Refusal(
    rich`Este botão não funciona mais. ${either(rich`Use ${mention('ajuda')} para ver o que dá para fazer.`, 'Volte ao início.')}`,
  );
}
