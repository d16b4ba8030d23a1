import { LIMITS } from '../../dictionary/entry.js';
import { LIVES, LIVES_PER_MEMBER, type ForcaBoard, type ForcaRefusal } from './rules.js';
import { ALPHABET } from '../../base/letters.js';
import type { Scene } from '../../play/scene.js';
import type { Visual } from '../../servers/settings.js';
import { gallows, wrongGuesses } from './classic-view.js';
import type { GameView, Key } from '../view.js';
import { hitsAndMisses } from '../../views/marks.js';
import { drawMask, speakMask } from '../../views/mask.js';
import { codeBlock, count, lines, list, plain } from '../../views/text.js';

const REFUSALS: Readonly<Record<ForcaRefusal['code'], string>> = {
  notLetters: 'Isso não é uma letra. Escolha uma de A a Z ou arrisque a palavra inteira.',
  tooLong: `Nenhuma resposta passa de ${LIMITS.word} letras. Tente uma letra ou uma palavra mais curta.`,
  repeatedLetter: 'Você já escolheu esta letra.',
  takenLetter: 'Alguém já escolheu esta letra. Tente outra.',
  repeatedWord: 'Essa palavra já foi tentada. Tente outra.',
  livesSpent: `Você já gastou ${LIVES_PER_MEMBER} vidas nesta partida. Agora é com o resto do canal!`,
};

function finders({ plays }: ForcaBoard): string {
  const found = new Map<string, { name: string; guesses: string[] }>();
  for (const { by, guess, hit } of plays) {
    if (!by || !hit) continue;
    const earlier = found.get(by.id)?.guesses ?? [];
    found.set(by.id, { name: by.name, guesses: [...earlier, guess.length > 1 ? 'a palavra' : guess] });
  }
  const credits = Array.from(found.values(), ({ name, guesses }) => `${plain(name)} (${guesses.join(', ')})`);
  return credits.length > 0 ? `Quem achou o quê: ${list(credits, 1500)}.` : '';
}

function draw({ board, finale }: Scene<ForcaBoard>, visual: Visual): string[] {
  const { mask, errors, category } = board;
  const wrong = wrongGuesses(board);
  const about = category !== null && `Categoria: ${plain(category)}`;
  if (visual === 'texto') {
    const state = `${speakMask(mask)}; ${count(errors, 'erro')} de ${LIVES}.`;
    return [
      lines(state, wrong.length > 0 && `Tentativas incorretas: ${list(wrong)}.`, about && `${about}.`, finders(board)),
    ];
  }

  const separator = wrong.some(({ length }) => length > 1) ? ', ' : ' ';
  const picture = lines(
    gallows(errors),
    drawMask(mask),
    wrong.length > 0 && `Tentativa(s) incorreta(s): ${wrong.join(separator)}`,
  );
  const lives = !finale && `Vidas: ${'❤️'.repeat(LIVES - errors)} ${LIVES - errors} de ${LIVES}`;
  return [lines(about, codeBlock(picture), lives, finders(board))];
}

const KEY_MARKS: Readonly<Record<Visual, { hit: string; miss: string }>> = {
  cores: { hit: '', miss: '' },
  contraste: { hit: '✓', miss: '✗' },
  texto: { hit: ', acerto', miss: ', erro' },
};

function keyboard({ plays }: ForcaBoard, visual: Visual): Key[] {
  return ALPHABET.map((letter) => {
    const play = plays.find(({ guess }) => guess === letter);
    if (!play) return { guess: letter, label: letter };
    const label = letter + KEY_MARKS[visual][play.hit ? 'hit' : 'miss'];
    return { guess: letter, label, style: play.hit ? 'success' : 'danger', disabled: true };
  });
}

export const forcaView: GameView<ForcaBoard, ForcaRefusal> = {
  name: 'Forca',
  modes: [
    ['solo', 'Forca'],
    ['canal', 'Forca do canal'],
  ],
  prompt: 'Uma letra ou a palavra inteira',
  measure: 'misses',
  howToPlay: () => 'ache a palavra letra por letra, antes de errar seis vezes.',
  draw,
  keyboard,
  feedback({ plays }) {
    const { guess = '', hit = false, by } = plays.at(-1) ?? {};
    const news = guess.length > 1 ? `Não é ${guess}.` : `${hit ? 'Tem' : 'Não tem'} a letra ${guess}${hit ? '!' : '.'}`;
    return by ? `${plain(by.name)} jogou. ${news}` : news;
  },
  explain: ({ code }) => REFUSALS[code],
  victory: () => 'Palavra encontrada!',
  reveal: (words) => `Palavra oculta: ${list(words)}`,
  grid: ({ plays }, visual) => [
    hitsAndMisses(
      plays.map(({ hit }) => hit),
      visual,
    ),
  ],
};
