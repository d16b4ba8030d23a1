// The scenes, and the plain-text messages of the classic game, are those of Unicamp's MC102 hangman assignment.
import type { ForcaBoard } from './rules.js';
import { lines } from '../../views/text.js';

const FIGURES: readonly (readonly string[])[] = [
  ['', '', ''],
  ['   O', '', ''],
  ['   O', '   |', ''],
  ['   O', '  /|', ''],
  ['   O', '  /|\\', ''],
  ['   O', '  /|\\', '  /'],
  ['   O', '  /|\\', '  / \\'],
];

export function gallows(errors: number): string {
  return ['+++++', '|   |', ...(FIGURES[errors] ?? []).map((part) => `|${part}`), '+_______'].join('\n');
}

export function wrongGuesses({ plays }: ForcaBoard): string[] {
  return plays.filter(({ hit }) => !hit).map(({ guess }) => guess);
}

export const CLASSIC_TEXT = {
  askNumber: 'Escolha um numero entre 0 e 49: ',
  badNumber: 'Numero invalido.\n',
  askLetter: 'Proxima letra: ',
  repeated: 'Voce jah escolheu esta letra.\n',
  notALetter: 'Digite uma unica letra.\n',
  won: 'Palavra encontrada!\n',
  lost: (word: string): string => `Palavra oculta: ${word.toLowerCase()}\n`,
} as const;

export function classicScene(board: ForcaBoard): string {
  const word = board.mask.map((letter) => letter ?? '_').join('  ');
  const wrong = wrongGuesses(board).join(' ');
  const scene = lines(
    gallows(board.errors),
    `Palavra: ${word.toLowerCase()}`,
    wrong && `Tentativa(s) incorreta(s): ${wrong.toLowerCase()}`,
  );
  return `\n${scene}\n`;
}
