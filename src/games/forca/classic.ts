// The plain-text messages of Unicamp's MC102 hangman assignment.
import { scaffold } from '../../screen/characters.js';
import { present } from '../../screen/text.js';
import { type ForcaBoard, wrongGuesses } from './rules.js';

/** The fifty words of the hangman assignment of MC102, Unicamp's first programming course, in its order. */
export const CLASSIC_WORDS: readonly string[] = `
  perfeitamente liberdade enfermidade significado outono chuva ilha infinito solidariedade ameixa
  felicidade arte paternidade criatividade virtude guerra democracia teatro saudade adeus
  paz honestidade horizonte sabedoria sossego maternidade esperteza primavera coragem igualdade
  navio montanha queijo gentileza tempestade joalheria paralelogramo melancolia trem inverno
  amizade atriz computador borboleta aeroporto nascimento uva oceano orquestra melancia`
  .trim()
  .toUpperCase()
  .split(/\s+/);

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
