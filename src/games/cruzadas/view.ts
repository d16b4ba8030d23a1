import { lettersOf } from '../../base/letters.js';
import { aside, type Block, type Crossword, paragraph, stack } from '../../screen/blocks.js';
import { code, joined, plain, present, rich, strong, type Text } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { entryLine } from '../../words/entry.js';
import { playersOf } from '../rules.js';
import { type Aid, type GameView, speakMask } from '../view.js';
import { revealGuess } from './progress.js';
import { nameInGrid } from './references.js';
import { type BoardWord, type CrosswordBoard, type CrosswordRefusal, MISTAKE_COST, REVEALS_TO_WIN } from './rules.js';

/** In characters. It leaves room for the grid in a Discord message. */
const ROOM_FOR_CLUES = 1500;
const MEANINGS_REVIEWED = 5;
const SQUARES_A_ROW = 10;

const openWords = ({ words }: CrosswordBoard): BoardWord[] => words.filter(({ isFilled }) => !isFilled);

const maskOf = ({ grid }: CrosswordBoard, { squares }: BoardWord): (string | null)[] =>
  squares.map(([row, column]) => grid[row]?.[column]?.letter ?? null);

const arrowed = ({ number, isAcross }: BoardWord): string => `${number} ${isAcross ? '→' : '↓'}`;
const clueOf = ({ text, shape }: BoardWord): string => (shape === undefined ? text : `${text} (${shape})`);

/** It has the letters known, so that nobody has to count along the grid. */
function clueLine(board: CrosswordBoard, word: BoardWord): Text {
  const mask = maskOf(board, word);
  const known = mask.some(Boolean) && code(mask.map((letter) => letter ?? '·').join(''));
  const size = word.shape === undefined ? mask.length : `${word.shape}, ${mask.length} letras`;
  return joined(' ', strong(arrowed(word)), known, `${word.text} (${size})`);
}

const spokenClue = (board: CrosswordBoard, word: BoardWord): Text =>
  rich`${nameInGrid(word)}: ${clueOf(word)} ${speakMask(maskOf(board, word))}.`;

/** How many of the open clues the board itself has room for. */
function cluesInSight(board: CrosswordBoard): number {
  let used = 0;
  return openWords(board).filter((word) => (used += plain(spokenClue(board, word)).length) <= ROOM_FOR_CLUES).length;
}

function credits({ words }: CrosswordBoard): Text | false {
  const found = words
    .filter(({ mark }) => mark === 'correct')
    .map(({ word = '', finder }) => ({ guess: word, by: finder }));
  const names = playersOf(found).map(
    ({ id, name }) => `${name} (${found.flatMap(({ guess, by }) => (by?.id === id ? guess : [])).join(', ')})`,
  );
  return names.length > 0 && rich`Quem achou o quê: ${list(names, 600)}.`;
}

function status({ words, wrong, reveals, wrongLeft }: CrosswordBoard, isOver: boolean): Text {
  const right = words.filter(({ mark, isFilled }) => (isOver ? mark === 'correct' : isFilled)).length;
  const parts = present(
    `${right} de ${words.length} palavras`,
    wrong.length > 0 && count(wrong.length, 'resposta errada', 'respostas erradas'),
    reveals > 0 && count(reveals, 'letra revelada', 'letras reveladas'),
  );
  const limit = wrongLeft !== undefined && !isOver && `A grade fecha com mais ${count(wrongLeft, 'erro')}.`;
  return joined(' ', rich`${list(parts)}.`, limit);
}

function revealLabel({ reveals }: CrosswordBoard): string {
  return reveals === REVEALS_TO_WIN ? 'Revelar letra e perder a vitória' : 'Revelar letra';
}

function draw(board: CrosswordBoard, isOver: boolean): Block[] {
  const { grid, words, wrong, mayReveal } = board;
  const open = isOver ? [] : openWords(board);
  const shown = open.slice(0, cluesInSight(board));
  const more = open.length > shown.length && `Há mais ${open.length - shown.length} em “Todas as dicas”.`;
  const found = words.flatMap(({ word, isFilled }) => (isFilled && word !== undefined ? word : []));
  const foundLine = found.length > 0 && rich`Na grade: ${list(found)}.`;
  const crossword: Crossword = {
    ...{ type: 'crossword', grid, wrong: wrong.map(lettersOf) },
    clues: words.map((word) => {
      const { name, number, isAcross, squares, isFilled } = word;
      const reveal = mayReveal ? revealGuess(name) : undefined;
      return { number, isAcross, squares, isFilled, reveal, text: clueOf(word) };
    }),
    revealLabel: revealLabel(board),
    clueLines: present(...shown.map((word) => clueLine(board, word)), more),
    foundLine: foundLine || undefined,
  };
  const spoken = present(...shown.map((word) => spokenClue(board, word)), more, foundLine);
  return stack({ ...crossword, spoken }, aside(status(board, isOver)), paragraph(credits(board)));
}

function aids(board: CrosswordBoard): Aid[] {
  const open = openWords(board);
  const price = `Custa ${MISTAKE_COST} pontos, e a palavra conta como errada. Para vencer, revele até ${REVEALS_TO_WIN}`;
  return present<Aid>(
    board.mayReveal && {
      name: 'revelar',
      label: revealLabel(board),
      prompt: 'De qual palavra?',
      help: price,
      guesses: Object.fromEntries(open.map((word) => [revealGuess(word.name), `${nameInGrid(word)}: ${word.text}`])),
    },
    open.length > cluesInSight(board) && {
      name: 'dicas',
      label: 'Todas as dicas',
      lines: open.map((word) => spokenClue(board, word)),
    },
  );
}

function feedback({ last, words, wrong }: CrosswordBoard): Text {
  const { guess = '', by } = last ?? {};
  const isAnswer = words.some(({ word }) => word === guess);
  const news = isAnswer
    ? rich`Certo: ${strong(guess)}!`
    : wrong.includes(guess)
      ? `${guess} não está na grade.`
      : 'Letra revelada.';
  return joined(' ', by && `${by.name} jogou.`, news);
}

function review({ words, reveals }: CrosswordBoard): Block {
  const missed = words.flatMap(({ mark, word, text }) => (mark !== 'correct' && word ? { word, clue: text } : []));
  const others = missed.slice(MEANINGS_REVIEWED).map(({ word }) => word);
  return paragraph(
    reveals > REVEALS_TO_WIN && `A vitória só vale com até ${REVEALS_TO_WIN} letras reveladas.`,
    missed.length > 0 && 'Para rever:',
    ...missed.slice(0, MEANINGS_REVIEWED).map(entryLine),
    others.length > 0 && rich`E também ${list(others)}.`,
  );
}

function explain(refusal: CrosswordRefusal): Text {
  switch (refusal.code) {
    case 'notLetters':
      return 'Escreva só a resposta, sem o número da dica: eu acho o lugar dela.';
    case 'alreadyFound':
      return `${refusal.word} já está na grade.`;
    case 'repeated':
      return `${refusal.word} já foi tentada. Tente outra.`;
    case 'wrongLength':
      return `Nenhuma das palavras que faltam tem ${count(refusal.letters, 'letra')}.`;
    case 'doesNotFit':
      return 'Essa não encaixa nas letras que já estão na grade.';
    case 'notInGrid':
      return 'Essa não está na grade.';
    case 'alreadyShown':
      return 'Essa letra já está à mostra.';
    case 'noReveals':
      return 'Nesta grade não dá para revelar letras.';
    case 'noMoreReveals':
      return `Em grupo, só dá para revelar ${REVEALS_TO_WIN} letras.`;
  }
}

/** A square for each word: found, found with a revealed letter, or not found. */
function grid({ words }: CrosswordBoard): Block {
  const marks = words.map(({ mark }) => mark);
  const rows = marks.flatMap((_, index) =>
    index % SQUARES_A_ROW === 0 ? [marks.slice(index, index + SQUARES_A_ROW)] : [],
  );
  const spoken = [`${marks.filter((mark) => mark === 'correct').length} de ${marks.length} palavras sem ajuda.`];
  return { type: 'squares', boards: [rows], spoken };
}

export const crosswordView: GameView<object, CrosswordBoard, CrosswordRefusal> = {
  prompt: 'Qualquer resposta: eu acho o lugar dela',
  measure: 'misses',
  isTimed: true,
  howToPlay: [
    `Leia as dicas e responda na ordem que quiser, sem se preocupar com acentos. Cada resposta errada ou letra revelada é um erro, e custa ${MISTAKE_COST} pontos. Para vencer, complete a grade revelando até ${REVEALS_TO_WIN} letras.`,
  ],
  draw,
  aids,
  feedback,
  review,
  leftOut: (words) =>
    rich`${words.length > 1 ? 'Ficaram' : 'Ficou'} de fora, por falta de dica ou de lugar na grade: ${list(words, 300)}.`,
  explain,
  grid,
};
