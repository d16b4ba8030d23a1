/** One word of each length, so that a board tells which it is, and a valid wrong guess for each. */
export const WORDS_BY_LENGTH = { 4: 'xpqw', 5: 'xpqwk', 6: 'xpqwky', 7: 'xpqwkyj', 8: 'xpqwkyjh' };
const MISSES_BY_LENGTH = { 4: 'mesa', 5: 'aulas', 6: 'cadeia', 7: 'abacate', 8: 'elefante' };

const maskOf = ({ text }) => /Palavra: (.*)/.exec(text)?.[1].replaceAll(' ', '');
const lengthOf = (board) => maskOf(board)?.length ?? Number(/de (\d) letras/.exec(board.text)[1]);

/** For a board of any game that has had no guess yet. */
export function solutionOf(board) {
  const length = lengthOf(board);
  const miss = board.labels.includes('Z') ? 'z' : (maskOf(board)?.replaceAll('_', 'z') ?? MISSES_BY_LENGTH[length]);
  return { word: WORDS_BY_LENGTH[length], miss };
}

export const deadlineOf = ({ text }) => 1000 * Number(/O tempo acaba <t:(\d+)/.exec(text)[1]);
