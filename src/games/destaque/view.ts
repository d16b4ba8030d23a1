import { fold, isLetters } from '../../base/letters.js';
import { type Block, paragraph, stack } from '../../screen/blocks.js';
import { LIST_LABEL, present, rich, type Text } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { winPoints } from '../rules.js';
import { type GameView, hitsAndMisses, speakMask } from '../view.js';
import { type DestaqueBoard, type DestaqueRefusal, TRIES } from './rules.js';

function stakes({ race, misses }: DestaqueBoard): string {
  if (race) return `Vale até ${winPoints(0)} pontos para quem acertar primeiro. Cada pessoa tem ${TRIES} tentativas.`;
  return `Vale ${winPoints(misses.length)} pontos. Tentativa ${misses.length + 1} de ${TRIES}.`;
}

function clueToCome({ race, clueWait }: DestaqueBoard): string {
  if (race) return 'A dica só aparece perto da metade do tempo.';
  return `A dica só aparece depois de ${clueWait > 1 ? `${clueWait} erros` : 'mais um erro'}.`;
}

function figure({ mask, clue }: DestaqueBoard, isOver: boolean): Block {
  const shownClue = isOver ? undefined : (clue ?? undefined);
  const spoken = present(rich`${speakMask(mask, 'em destaque: ')}.`, shownClue && `Dica: ${shownClue}`);
  return { type: 'mask', mask, clue: shownClue, spoken };
}

const categoryLine = ({ category }: DestaqueBoard): Text | false =>
  category !== null && rich`${LIST_LABEL}: ${category}`;

function draw(board: DestaqueBoard, isOver: boolean): Block[] {
  const { race, misses } = board;
  return stack(
    figure(board, isOver),
    paragraph(
      categoryLine(board),
      board.clueWait > 0 && !isOver && clueToCome(board),
      // A race's guesses are private.
      !race && misses.length > 0 && rich`Você já tentou ${list(misses.map(({ guess }) => guess))}.`,
      !isOver && stakes(board),
    ),
  );
}

function feedback({ race, misses }: DestaqueBoard): string {
  const { guess = '', by } = misses.at(-1) ?? {};
  if (!race) return `Não é ${guess}.`;
  const left = TRIES - misses.filter((miss) => miss.by?.id === by?.id).length;
  return `Não é ${guess}. ${left > 0 ? `Você ainda tem ${count(left, 'tentativa')}.` : 'Suas tentativas acabaram.'}`;
}

function explain(refusal: DestaqueRefusal): string {
  switch (refusal.code) {
    case 'notLetters':
      return 'Digite a palavra inteira, sem números nem símbolos que não estejam à mostra.';
    case 'wrongLength':
      return `A palavra tem ${refusal.expected} letras, e o seu chute tem ${refusal.got}.`;
    case 'repeated':
      return 'Você já tentou essa palavra. Tente outra.';
    case 'missingLetter':
      return `Esse chute não combina com as letras à mostra: a ${refusal.place}ª letra é ${refusal.letter}.`;
    case 'extraLetter':
      return `Esse chute não combina: a letra ${refusal.letter} só aparece onde já está à mostra, e não na ${refusal.place}ª posição.`;
    case 'noTriesLeft':
      return `Você já usou suas ${TRIES} tentativas nesta corrida. Agora é torcer!`;
  }
}

export const destaqueView: GameView<object, DestaqueBoard, DestaqueRefusal> = {
  prompt: 'Qual é a palavra?',
  measure: 'tries',
  howToPlay: ['Adivinhe a palavra pela dica e por uma letra em destaque. Cada erro revela mais uma.'],
  draw,
  opening: (board) => stack(figure(board, false), paragraph(categoryLine(board))),
  showsCategory: ({ category }) => category !== null,
  // Signs and digits may be left out.
  guessLength: ({ mask }) => [mask.filter((shown) => shown === null || isLetters(fold(shown))).length, mask.length],
  feedback,
  explain,
  grid: ({ misses, solved }) => hitsAndMisses([...misses.map(() => false), ...(solved ? [true] : [])]),
};
