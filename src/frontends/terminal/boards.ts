import type { DrawnVisual, Tiles } from '../../screen/blocks.js';
import { EMPTY_SQUARE, letterGroups, lettersMarked, squares } from '../../screen/characters.js';
import { present } from '../../screen/text.js';

export function drawBoards({ boards, letters, triesLeft }: Tiles, visual: DrawnVisual): string[] {
  const several = boards.length > 1;
  return boards.flatMap(({ rows, solved, keyboard }, index) =>
    present(
      several && `Palavra ${index + 1}${solved ? ': resolvida' : ''}`,
      ...rows.map(({ guess, marks }) => `${squares(marks, visual)} ${guess}`),
      ...Array<string>(solved ? 0 : Math.min(triesLeft, several ? 1 : Infinity)).fill(EMPTY_SQUARE.repeat(letters)),
      letterGroups(keyboard, visual),
      keyboard && rows.length > 0 && `Não usadas: ${lettersMarked(keyboard, undefined).join(' ')}`,
    ),
  );
}
