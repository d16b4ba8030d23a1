// The figures as plain characters, for the front ends that have only text to draw with.
import { ALPHABET } from '../base/letters.js';
import type { Crossword, DrawnVisual, Gallows, Mark, Mask, TileBoard } from './blocks.js';
import { present } from './text.js';

export const SQUARES: Readonly<Record<DrawnVisual, Readonly<Record<Mark, string>>>> = {
  cores: { correct: '🟩', present: '🟨', absent: '⬛' },
  contraste: { correct: '🟧', present: '🔷', absent: '⚫' },
};
/** As wide as the other squares, and small enough not to glare on a dark screen. */
export const EMPTY_SQUARE = '◽';
export const QWERTY: readonly string[] = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
export const BEST_MARK_FIRST: readonly Mark[] = ['correct', 'present', 'absent'];

export const MEANINGS: Readonly<Record<Mark, string>> = {
  correct: 'no lugar certo',
  present: 'em outro lugar',
  absent: 'não está na palavra',
};
/** For a legend that fits one line of a phone. */
const IN_SHORT: typeof MEANINGS = { correct: 'lugar certo', present: 'outro lugar', absent: 'não tem' };
const MEDALS = ['🥇', '🥈', '🥉'];
const BAR_CELLS = 10;
/** About what a phone shows of fixed-width text without wrapping. */
export const PHONE_COLUMNS = 30;
const WORD_GAP = '   ';

// The scenes of Unicamp's MC102 hangman assignment.
const HANGED: readonly (readonly string[])[] = [
  ['', '', ''],
  ['   O', '', ''],
  ['   O', '   |', ''],
  ['   O', '  /|', ''],
  ['   O', '  /|\\', ''],
  ['   O', '  /|\\', '  /'],
  ['   O', '  /|\\', '  / \\'],
];

export function squares(marks: readonly Mark[], visual: DrawnVisual): string {
  return marks.map((mark) => SQUARES[visual][mark]).join('');
}

export const pairsOf = <Item>(items: readonly Item[]): Item[][] =>
  items.flatMap((_, index) => (index % 2 === 0 ? [items.slice(index, index + 2)] : []));

/** Columns of lines, as lines. `filler` stands in where a column has ended and one to its right has not. */
export function sideBySide(columns: readonly (readonly string[])[], filler: string, gap: string): string[] {
  return Array.from({ length: Math.max(0, ...columns.map(({ length }) => length)) }, (_, row) => {
    const cells = columns.map((column) => column[row]);
    const shown = cells.slice(0, cells.findLastIndex((cell) => cell !== undefined) + 1);
    return shown.map((cell) => cell ?? filler).join(gap);
  });
}

export function legend(sample: (mark: Mark) => string): string {
  return BEST_MARK_FIRST.map((mark) => `${sample(mark)} ${IN_SHORT[mark]}`).join(' · ');
}

export function lettersMarked(keyboard: TileBoard['keyboard'], mark: Mark | undefined): string[] {
  return ALPHABET.filter((letter) => keyboard?.[letter] === mark);
}

/** “🟩 A F · ⬛ L R”. */
export function letterGroups(keyboard: TileBoard['keyboard'], visual: DrawnVisual, marks = BEST_MARK_FIRST): string {
  const groups = marks.map((mark) => [SQUARES[visual][mark], ...lettersMarked(keyboard, mark)]);
  return groups.flatMap((group) => (group.length > 1 ? group.join(' ') : [])).join(' · ');
}

export function scaffold(errors: number): string[] {
  return ['+++++', '|   |', ...(HANGED[errors] ?? []).map((part) => `|${part}`), '+_______'];
}

/** “Palavra: P A _”, broken between words or after a hyphen when it is too wide. */
export function maskLines(mask: Mask, highlight = (letter: string): string => letter): string[] {
  const text = mask.map((character) => character ?? '_').join('');
  const drawn: string[] = [];
  let line = 'Palavra:';
  let gap = ' ';
  for (const piece of text.split(/(?<=[ -])/)) {
    const spaced = Array.from(piece.trim()).join(' ');
    if (line.length + gap.length + spaced.length > PHONE_COLUMNS) {
      drawn.push(line);
      line = spaced;
    } else line += gap + spaced;
    gap = piece.endsWith(' ') ? WORD_GAP : ' ';
  }
  return [...drawn, line].map((whole) => whole.replace(/(?<!\S)\p{L}(?!\S)/gu, highlight));
}

export function gallowsLines({ mask, wrong }: Gallows): string[] {
  const separator = wrong.some(({ length }) => length > 1) ? ', ' : ' ';
  return present(
    ...scaffold(wrong.length),
    ...maskLines(mask),
    wrong.length > 0 && `Tentativa(s) incorreta(s): ${wrong.join(separator)}`,
  );
}

export function livesLine({ lives }: Gallows): string | undefined {
  return lives && `Vidas: ${'❤️'.repeat(lives.left)} ${lives.left} de ${lives.of}`;
}

/** A crossword in fixed-width text, `width` characters to a square. */
export function gridLines(
  { grid }: Crossword,
  width: number,
  highlight: (letter: string, mark: Mark) => string = (letter) => letter,
): string[] {
  return grid.map((row) =>
    row
      .map((square) => {
        if (!square?.letter || !square.mark) return (square ? String(square.number ?? '_') : '').padEnd(width);
        return highlight(square.letter, square.mark) + ' '.repeat(width - 1);
      })
      .join('')
      .trimEnd(),
  );
}

/** Full and empty cells differ in shape, so one bar serves both drawn visuals. */
export function bar(share: number): string {
  const full = share === 0 ? 0 : Math.max(1, Math.round(BAR_CELLS * share));
  return '▰'.repeat(full) + '▱'.repeat(BAR_CELLS - full);
}

/** None in `contraste`: medals differ only in hue. */
export function medal({ place, points }: { place: number; points: number }, visual: DrawnVisual): string | undefined {
  return visual === 'cores' && points > 0 ? MEDALS[place - 1] : undefined;
}
