import { fold } from '../base/letters.js';
import { score, type Mark, type Row } from '../games/palavra/rules.js';
import type { Visual } from '../servers/settings.js';

export type DrawnVisual = Exclude<Visual, 'texto'>;

export const MARKS: Readonly<Record<DrawnVisual, Readonly<Record<Mark, string>>>> = {
  cores: { correct: '🟩', present: '🟨', absent: '⬛' },
  contraste: { correct: '🟧', present: '🔷', absent: '⚫' },
};

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  correct: 'correta',
  present: 'presente',
  absent: 'ausente',
};

export function squares(marks: readonly Mark[], visual: DrawnVisual): string {
  return marks.map((mark) => MARKS[visual][mark]).join('');
}

/** “🟩⬛⬛🟩⬛ FOGÃO”, or “FOGÃO: F correta, O ausente…”. */
export function row({ guess, marks }: Row, visual: Visual): string {
  if (visual !== 'texto') return `${squares(marks, visual)} ${guess}`;
  const letters = fold(guess);
  return `${guess}: ${marks.map((mark, place) => `${letters.charAt(place)} ${MARK_NAMES[mark]}`).join(', ')}.`;
}

/** FRUTA, played against FALAR. */
export function exampleRow(visual: Visual): string {
  return row({ guess: 'FRUTA', marks: score('FALAR', 'FRUTA') }, visual);
}

export function legend(visual: DrawnVisual): string {
  const { correct, present, absent } = MARKS[visual];
  return `${correct} no lugar certo · ${present} em outro lugar · ${absent} não está na palavra`;
}

/** One mark for each guess of a game that has only hits and misses. */
export function hitsAndMisses(hits: readonly boolean[], visual: Visual): string {
  return visual === 'texto'
    ? ''
    : squares(
        hits.map((hit) => (hit ? 'correct' : 'absent')),
        visual,
      );
}
