import type { Grid, Mark, PalavraBoard, PalavraRefusal } from './rules.js';
import type { Scene } from '../../play/scene.js';
import type { Visual } from '../../servers/settings.js';
import { effort, type GameView } from '../view.js';
import { exampleRow, legend, MARKS, row, squares, type DrawnVisual } from '../../views/marks.js';
import { count, lines, list, present } from '../../views/text.js';

const BEST_FIRST: readonly Mark[] = ['correct', 'present', 'absent'];
const GROUP_NAMES: Readonly<Record<Mark, string>> = { correct: 'Corretas', present: 'Presentes', absent: 'Ausentes' };

function alphabet({ alphabet: letters, rows }: Grid, visual: Visual): string {
  if (rows.length === 0) return '';
  const used = BEST_FIRST.filter((mark) => letters[mark].length > 0);
  const unused = letters.unused.length > 0;
  if (visual === 'texto') {
    const groups = used.map((mark) => `${GROUP_NAMES[mark]}: ${letters[mark].join(', ')}.`);
    return lines(...groups, unused && `Não usadas: ${letters.unused.join(', ')}.`);
  }
  const groups = used.map((mark) => `${MARKS[visual][mark]} ${letters[mark].join(' ')}`);
  return lines(groups.join(' · '), unused && `Não usadas: ${letters.unused.join(' ')}`);
}

function drawnRows(grid: Grid, board: PalavraBoard, visual: DrawnVisual, open: boolean): string[] {
  const left = open && !grid.solved ? board.maxTries - board.tries : 0;
  // Four boards with every empty line would not fit a phone's screen.
  const emptyLines = board.grids.length > 1 ? Math.min(left, 1) : left;
  return [
    ...grid.rows.map((played) => row(played, visual)),
    ...Array<string>(emptyLines).fill('⬜'.repeat(board.letters)),
  ];
}

function spokenRows({ rows }: Grid, { maxTries, grids }: PalavraBoard, open: boolean): string[] {
  const spoken = rows
    .map((played, index) => `Tentativa ${index + 1} de ${maxTries}, ${row(played, 'texto')}`)
    .reverse();
  // Every row of four boards, and then four clues, would not fit a message.
  return open || grids.length === 1 ? spoken : spoken.slice(0, 1);
}

function draw({ board, finale }: Scene<PalavraBoard>, visual: Visual): string[] {
  const { grids, letters, tries, maxTries } = board;
  const several = grids.length > 1;
  const blocks = grids.map((grid, index) => {
    const title = several && `**Palavra ${index + 1}${grid.solved ? ': resolvida' : ''}**`;
    const rows = visual === 'texto' ? spokenRows(grid, board, !finale) : drawnRows(grid, board, visual, !finale);
    const keys = !finale && !grid.solved && alphabet(grid, visual);
    return present(lines(title, ...rows), keys).join(several ? '\n' : '\n\n');
  });
  if (finale) return blocks;

  const goal = several ? `as ${grids.length} palavras` : 'a palavra';
  const status =
    tries === 0
      ? `Descubra ${goal} de ${letters} letras em até ${maxTries} tentativas.`
      : `${maxTries - tries === 1 ? 'Resta' : 'Restam'} ${count(maxTries - tries, 'tentativa')}.`;
  return [...blocks, lines(status, visual !== 'texto' && tries <= 1 && `-# ${legend(visual)}`)];
}

function explain(refusal: PalavraRefusal): string {
  switch (refusal.code) {
    case 'notLetters':
      return 'Use só letras, sem números, símbolos ou espaços.';
    case 'wrongLength':
      return `O chute precisa ter ${refusal.expected} letras, e o seu tem ${refusal.got}.`;
    case 'notAWord':
      return `Não conheço a palavra ${refusal.guess}. Tente outra.`;
    case 'repeated':
      return `Você já tentou ${refusal.guess}. Tente outra.`;
    case 'hardMode':
      return `No modo difícil, a letra ${refusal.letter} precisa continuar na ${refusal.position}ª posição.`;
  }
}

function spokenGrid({ rows }: Grid): string[] {
  return rows.map(({ marks }, index) => {
    const total = (mark: Mark): number => marks.filter((given) => given === mark).length;
    return `Tentativa ${index + 1}: ${count(total('correct'), 'correta')} e ${count(total('present'), 'presente')}.`;
  });
}

export const palavraView: GameView<PalavraBoard, PalavraRefusal> = {
  name: 'Palavra',
  modes: [
    ['livre', 'Palavra'],
    ['diaria', 'Palavra do dia'],
    ['dueto', 'Dueto'],
    ['quarteto', 'Quarteto'],
  ],
  prompt: 'Qual é a palavra?',
  measure: 'tries',
  analysable: true,
  howToPlay: (visual) =>
    lines(
      'descubra a palavra em seis tentativas. Se ela for FALAR:',
      exampleRow(visual),
      visual === 'texto' ? 'Letra correta está no lugar certo; letra presente está em outra posição.' : legend(visual),
      'Há uma palavra do dia para todo o servidor. No Dueto são duas de uma vez; no Quarteto, quatro.',
    ),
  draw,
  explain,
  victory: (finale) => `Você acertou ${effort(finale, 'tries')}!`,
  reveal: (words) => `${words.length > 1 ? 'As palavras eram' : 'A palavra era'} ${list(words)}.`,
  grid: ({ grids }, visual) =>
    grids.map((grid, index) =>
      lines(
        grids.length > 1 && `Palavra ${index + 1}`,
        ...(visual === 'texto' ? spokenGrid(grid) : grid.rows.map(({ marks }) => squares(marks, visual))),
      ),
    ),
};
