import { ALPHABET } from '../../base/letters.js';
import { type Block, paragraph, stack } from '../../screen/blocks.js';
import { LIST_LABEL, present, rich, type Text } from '../../screen/text.js';
import { count, list } from '../../screen/wording.js';
import { playersOf } from '../rules.js';
import { type GameView, hitsAndMisses, type Key, OVER_TO_OTHERS, speakMask } from '../view.js';
import { type ForcaBoard, type ForcaRefusal, LIVES, LIVES_PER_MEMBER, wrongGuesses } from './rules.js';

const REFUSALS: Readonly<Record<ForcaRefusal['code'], Text>> = {
  notLetters: 'Isso não é uma letra. Escolha uma de A a Z ou arrisque a palavra inteira.',
  wrongLength: 'Esse chute não tem o tamanho da palavra. Escolha uma letra, ou conte os espaços e tente de novo.',
  repeatedLetter: 'Você já escolheu esta letra.',
  takenLetter: 'Alguém já escolheu esta letra. Tente outra.',
  repeatedWord: 'Essa palavra já foi tentada. Tente outra.',
  livesSpent: rich`Você já gastou ${LIVES_PER_MEMBER} vidas nesta partida. ${OVER_TO_OTHERS}`,
};

function finders({ plays }: ForcaBoard): Text | false {
  const hits = plays.filter(({ hit }) => hit);
  const credits = playersOf(hits).map(({ id, name }) => {
    const found = hits.filter(({ by }) => by?.id === id).map(({ guess }) => (guess.length > 1 ? 'a palavra' : guess));
    return `${name} (${found.join(', ')})`;
  });
  return credits.length > 0 && rich`Quem achou o quê: ${list(credits, 750)}.`;
}

function draw(board: ForcaBoard, isOver: boolean): Block[] {
  const { mask, errors, category } = board;
  const wrong = wrongGuesses(board);
  const spoken = present(
    rich`${speakMask(mask)}; ${count(errors, 'erro')} de ${LIVES}.`,
    wrong.length > 0 && rich`Tentativas incorretas: ${list(wrong)}.`,
  );
  return stack(
    paragraph(category !== null && rich`${LIST_LABEL}: ${category}`),
    { type: 'gallows', mask, wrong, lives: isOver ? undefined : { left: LIVES - errors, of: LIVES }, spoken },
    paragraph(finders(board)),
  );
}

function opening({ mask, category }: ForcaBoard): Block[] {
  return stack(
    { type: 'mask', mask, spoken: [speakMask(mask)] },
    paragraph(category !== null && rich`${LIST_LABEL}: ${category}`),
  );
}

function keys({ plays }: ForcaBoard): Key[] {
  return ALPHABET.map((letter) => {
    const play = plays.find(({ guess }) => guess === letter);
    return { guess: letter, status: play ? (play.hit ? 'correct' : 'absent') : 'unused' };
  });
}

function feedback({ plays }: ForcaBoard): Text {
  const { guess = '', hit = false, by } = plays.at(-1) ?? {};
  const news = guess.length > 1 ? `Não é ${guess}.` : `${hit ? 'Tem' : 'Não tem'} a letra ${guess}${hit ? '!' : '.'}`;
  return by ? `${by.name} jogou. ${news}` : news;
}

export const forcaView: GameView<{ readonly classic?: number }, ForcaBoard, ForcaRefusal> = {
  prompt: 'Uma letra ou a palavra inteira',
  measure: 'misses',
  howToPlay: ['Ache a palavra letra por letra, antes de errar seis vezes. Se já souber, chute-a inteira.'],
  describe: ({ classic }) => present(classic !== undefined && `palavra ${classic} da lista clássica`),
  draw,
  opening,
  showsCategory: ({ category }) => category !== null,
  guessLength: ({ mask }) => [1, mask.length],
  keys,
  feedback,
  explain: ({ code }) => REFUSALS[code],
  victory: 'Palavra encontrada!',
  reveal: (words) => rich`Palavra oculta: ${list(words)}`,
  grid: ({ plays }) => hitsAndMisses(plays.map(({ hit }) => hit)),
};
