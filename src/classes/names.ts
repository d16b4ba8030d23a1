import { fold, tidy } from '../base/letters.js';
import { isCrude } from '../servers/crude.js';

export const LONGEST_NAME = 32;

const WORDS = /^\p{L}[\p{L}\p{M}\d .'-]*$/u;

export const tidyName = (typed: string): string => tidy(typed).replace(/[’‘´`]/g, "'");

/** What makes two names the same pupil. */
export const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

export function nameProblem(name: string): string | undefined {
  if (keyOf(name).length < 2) return 'Escreva um nome com pelo menos duas letras.';
  if (name.length > LONGEST_NAME) return `O nome pode ter até ${LONGEST_NAME} letras. Abrevie o sobrenome.`;
  if (!WORDS.test(name)) return 'Comece o nome com uma letra, e não use símbolos nem emojis.';
  // Letters spelt out one by one, or a digit added, would hide a word from the filter.
  const readings = [name, name.replace(/\d+/g, ' '), name.replace(/[^\p{L}\p{M}]/gu, '')];
  return readings.some(isCrude) ? 'Esse nome não pode ser usado. Escreva o seu nome de verdade.' : undefined;
}

export const byName = new Intl.Collator('pt-BR', { numeric: true }).compare;
