import { TRIES, type DestaqueBoard, type DestaqueRefusal } from './rules.js';
import { winPoints } from '../rules.js';
import type { Scene } from '../../play/scene.js';
import type { Visual } from '../../servers/settings.js';
import { effort, type GameView } from '../view.js';
import { hitsAndMisses } from '../../views/marks.js';
import { drawMask, speakMask } from '../../views/mask.js';
import { codeBlock, count, lines, list, plain } from '../../views/text.js';

function stakes({ race, misses }: DestaqueBoard): string {
  if (race) return `Vale até ${winPoints(0)} pontos para quem acertar primeiro. Cada pessoa tem ${TRIES} tentativas.`;
  return `Vale ${winPoints(misses.length)} pontos. Tentativa ${misses.length + 1} de ${TRIES}.`;
}

function draw({ board, finale }: Scene<DestaqueBoard>, visual: Visual): string[] {
  const { mask, category, clue, race, misses } = board;
  return [
    lines(
      visual === 'texto' ? `${speakMask(mask)}.` : codeBlock(drawMask(mask)),
      category !== null && `Categoria: ${plain(category)}`,
      clue !== null && !finale && `Dica: ${plain(clue)}`,
      // A race's guesses are private.
      !race && misses.length > 0 && `Você já tentou ${list(misses.map(({ guess }) => guess))}.`,
      !finale && stakes(board),
    ),
  ];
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
      return 'Digite a palavra inteira, sem números nem símbolos.';
    case 'wrongLength':
      return `A palavra tem ${refusal.expected} letras, e o seu chute tem ${refusal.got}.`;
    case 'repeated':
      return 'Você já tentou essa palavra. Tente outra.';
    case 'missingLetter':
      return `Esse chute não combina com as letras à mostra: a ${refusal.position}ª letra é ${refusal.letter}.`;
    case 'extraLetter':
      return `Esse chute não combina: a letra ${refusal.letter} só aparece onde já está à mostra, e não na ${refusal.position}ª posição.`;
    case 'noTriesLeft':
      return `Você já usou suas ${TRIES} tentativas nesta corrida. Agora é torcer!`;
  }
}

export const destaqueView: GameView<DestaqueBoard, DestaqueRefusal> = {
  name: 'Destaque',
  modes: [
    ['solo', 'Destaque'],
    ['canal', 'Destaque do canal'],
  ],
  prompt: 'Qual é a palavra?',
  measure: 'tries',
  howToPlay: () => 'adivinhe a palavra pela dica e por uma letra em destaque. Cada erro revela mais uma.',
  draw,
  feedback,
  explain,
  victory: (finale) => `${finale.winners.length > 0 ? 'Resposta certa' : 'Você acertou'} ${effort(finale, 'tries')}!`,
  reveal: (words) => `A palavra era ${list(words)}.`,
  grid: ({ misses, solved }, visual) => [
    hitsAndMisses([...misses.map(() => false), ...(solved ? [true] : [])], visual),
  ],
};
