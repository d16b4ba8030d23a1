import { fold, tidy } from '../base/letters.js';
import { isCrude } from '../servers/crude.js';

const LONGEST_NAME = 32;

/** Another alphabet's lookalike would let one pupil pass for another. */
const WORDS = /^\p{Script=Latin}[\p{Script=Latin}\d .'-]*$/u;
/** Fit for a lesson, and so not on the filter's list, but not for a name on the projector. Model-written. */
const NOT_NAMES = /\b(PROF(A|E|ESSORA?)?|HITLER|NAZI(STA)?|PENIS|VAGINA|ANUS|BUNDA|SEXO|BURR[OA]|IDIOTA|OTARI[OA])\b/;
const DIGITS_AS_LETTERS: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

export const tidyName = (typed: string): string => tidy(typed).replace(/[’‘´`]/g, "'");

/** What makes two names the same pupil. */
export const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

export function nameProblem(name: string): string | undefined {
  if (keyOf(name).length < 2) return 'Escreva um nome com pelo menos duas letras.';
  if (name.length > LONGEST_NAME) return `O nome pode ter até ${LONGEST_NAME} letras. Abrevie o sobrenome.`;
  if (!WORDS.test(name)) return 'Comece o nome com uma letra, e não use símbolos nem emojis.';
  // Letters spelt out one by one, or digits among them, would hide a word from the filter.
  const readings = [
    name,
    name.replace(/\d+/g, ' '),
    name.replace(/\d/g, (digit) => DIGITS_AS_LETTERS[digit] ?? digit),
    name.replace(/\P{L}/gu, ''),
  ];
  const isUnfit = readings.some((reading) => isCrude(reading) || NOT_NAMES.test(fold(reading)));
  return isUnfit ? 'Esse nome não pode ser usado. Escreva o seu nome de verdade.' : undefined;
}

export const byName = new Intl.Collator('pt-BR', { numeric: true }).compare;
