import { fold } from '../../base/letters.js';
import { type Block, type Mark, paragraph, stack, type TileBoard, type TileRow } from '../../screen/blocks.js';
import { BEST_MARK_FIRST, lettersMarked } from '../../screen/characters.js';
import { present, rich, type Text } from '../../screen/text.js';
import { count } from '../../screen/wording.js';
import { type GameView, OVER_TO_OTHERS } from '../view.js';
import { type PalavraBoard, type PalavraOptions, type PalavraRefusal, score, TRIES_PER_MEMBER } from './rules.js';

const MARK_NAMES: Readonly<Record<Mark, string>> = { correct: 'correta', present: 'presente', absent: 'ausente' };
const GROUP_NAMES: Readonly<Record<Mark, string>> = { correct: 'Corretas', present: 'Presentes', absent: 'Ausentes' };

function speakRow({ guess, marks }: TileRow): string {
  const letters = fold(guess);
  return `${guess}: ${marks.map((mark, place) => `${letters.charAt(place)} ${MARK_NAMES[mark]}`).join(', ')}.`;
}

/** One guess, outside any board. */
export function singleRow(row: TileRow): Block {
  const boards = [{ rows: [row], solved: false }];
  return { type: 'tiles', boards, letters: row.marks.length, triesLeft: 0, spoken: [speakRow(row)] };
}

/** FRUTA, played against FALAR. */
export const EXAMPLE_ROW = singleRow({ guess: 'FRUTA', marks: score('FALAR', 'FRUTA') });

function speakKeyboard({ rows, keyboard }: TileBoard): string[] {
  if (!keyboard || rows.length === 0) return [];
  return [...BEST_MARK_FIRST, undefined].flatMap((mark) => {
    const letters = lettersMarked(keyboard, mark);
    return letters.length > 0 ? `${mark ? GROUP_NAMES[mark] : 'Não usadas'}: ${letters.join(', ')}.` : [];
  });
}

function speakBoards(boards: readonly TileBoard[], maxTries: number, isOver: boolean): string[] {
  const several = boards.length > 1;
  return boards.flatMap((board, index) => {
    const latestFirst = board.rows
      .map((row, turn) => `Tentativa ${turn + 1} de ${maxTries}, ${speakRow(row)}`)
      .reverse();
    return present(
      several && `Palavra ${index + 1}${board.solved ? ': resolvida' : ''}`,
      // Every row of four boards, and then four clues, would not fit a message.
      ...(several && isOver ? latestFirst.slice(0, 1) : latestFirst),
      ...speakKeyboard(board),
    );
  });
}

function speakLatest(boards: readonly TileBoard[], tries: number): string[] {
  return boards.flatMap(({ rows }, index) => {
    const row = rows[tries - 1];
    return row ? `${boards.length > 1 ? `Palavra ${index + 1}, ` : ''}${speakRow(row)}` : [];
  });
}

function draw({ grids, letters, tries, maxTries }: PalavraBoard, isOver: boolean): Block[] {
  const boards = grids.map((grid) => (isOver || grid.solved ? { ...grid, keyboard: undefined } : grid));
  const triesLeft = isOver ? 0 : maxTries - tries;
  const goal = grids.length > 1 ? `as ${grids.length} palavras` : 'a palavra';
  const status =
    tries === 0
      ? `Descubra ${goal} de ${letters} letras em até ${maxTries} tentativas.`
      : `${triesLeft === 1 ? 'Resta' : 'Restam'} ${count(triesLeft, 'tentativa')}.`;
  return stack(
    {
      type: 'tiles',
      boards,
      letters,
      triesLeft,
      latest: speakLatest(boards, tries),
      spoken: speakBoards(boards, maxTries, isOver),
    },
    !isOver && paragraph(status),
    !isOver && tries <= 1 && { type: 'legend', spoken: [] },
  );
}

/** One empty row says all that six do. */
function opening(board: PalavraBoard): Block[] {
  return draw(board, false).map((block) => (block.type === 'tiles' ? { ...block, triesLeft: 1 } : block));
}

function explain(refusal: PalavraRefusal): Text {
  switch (refusal.code) {
    case 'notLetters':
      return 'Use só letras, sem números, símbolos ou espaços.';
    case 'triesSpent':
      return rich`Você já deu ${TRIES_PER_MEMBER} chutes nesta partida. ${OVER_TO_OTHERS}`;
    case 'wrongLength':
      return `O chute precisa ter ${refusal.expected} letras, e o seu tem ${refusal.got}.`;
    case 'notAWord':
      return `Não conheço a palavra ${refusal.guess}. Tente outra.`;
    case 'repeated':
      return `${refusal.byOther ? 'Alguém' : 'Você'} já tentou ${refusal.guess}. Tente outra.`;
    case 'movedLetter':
      return `Neste modo, a letra ${refusal.letter} precisa continuar na ${refusal.place}ª posição.`;
    case 'missingLetter':
      return `No modo rigoroso, o chute precisa ter a letra ${refusal.letter}${refusal.times > 1 ? ` ${refusal.times} vezes` : ''}.`;
  }
}

function grid({ grids }: PalavraBoard): Block {
  const spoken = grids.flatMap(({ rows }, index) =>
    present(
      grids.length > 1 && `Palavra ${index + 1}`,
      ...rows.map(({ marks }, turn) => {
        const total = (mark: Mark): string => count(marks.filter((given) => given === mark).length, MARK_NAMES[mark]);
        return `Tentativa ${turn + 1}: ${total('correct')} e ${total('present')}.`;
      }),
    ),
  );
  return { type: 'squares', boards: grids.map(({ rows }) => rows.map(({ marks }) => marks)), spoken };
}

function difficultyName({ hard, strict }: PalavraOptions): string | undefined {
  if (strict) return 'modo rigoroso';
  if (hard) return 'modo difícil';
  return (hard ?? strict) === undefined ? undefined : 'modo normal';
}

export const palavraView: GameView<PalavraOptions, PalavraBoard, PalavraRefusal> = {
  prompt: 'Qual é a palavra?',
  measure: 'tries',
  howToPlay: [
    'Descubra a palavra em seis tentativas. Acentos não contam. No Dueto são duas de uma vez; no Quarteto, quatro. Se a palavra for FALAR:',
    EXAMPLE_ROW,
    { type: 'legend', spoken: ['Letra correta está no lugar certo; letra presente está em outra posição.'] },
  ],
  describe: ({ letters, ...difficulty }) =>
    present(letters !== undefined && `${letters} letras`, difficultyName(difficulty)),
  boast: (options) => (options.hard === true || options.strict ? `no ${difficultyName(options) ?? ''}` : undefined),
  draw,
  opening,
  guessLength: ({ letters }) => [letters, letters],
  feedback: ({ lastPlayer }) => lastPlayer && `${lastPlayer.name} deu o último chute.`,
  explain,
  grid,
};
