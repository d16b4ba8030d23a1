// The plain-text messages of Unicamp's MC102 hangman assignment.
import { scaffold } from '../../screen/characters.js';
import { present } from '../../screen/text.js';
import { wrongGuesses, type ForcaBoard } from './rules.js';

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
  const scene = present(
    ...scaffold(board.errors),
    `Palavra: ${word.toLowerCase()}`,
    wrong && `Tentativa(s) incorreta(s): ${wrong.toLowerCase()}`,
  );
  return `\n${scene.join('\n')}\n`;
}
