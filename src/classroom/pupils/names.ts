// Pupils' names: which are allowed, when two are the same, and how they are shortened.
import { isCrude } from '../../access/filter.js';
import { fold, tidy } from '../../base/letters.js';

export const LONGEST_NAME = 32;

/** Another alphabet's lookalike would let one pupil pass for another. */
export const WORDS = /^\p{Script=Latin}[\p{Script=Latin}\d .'-]*$/u;
/** Fit for a lesson, and so not on the filter's list, but not for a name on the projector. Model-written. */
const NOT_NAMES = /\b(PROF(A|E|ESSORA?)?|HITLER|NAZI(STA)?|PENIS|VAGINA|ANUS|BUNDA|SEXO|BURR[OA]|IDIOTA|OTARI[OA])\b/;
const DIGITS_AS_LETTERS: Readonly<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

export const tidyName = (typed: string): string => tidy(typed).replace(/[’‘´`]/g, "'");

/** What makes two names the same pupil. */
export const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');

/** All that is asked of a name that the teacher writes. */
export function spellingProblem(name: string): string | undefined {
  if (keyOf(name).length < 2) return 'Escreva um nome com pelo menos duas letras.';
  if (name.length > LONGEST_NAME) return `O nome pode ter até ${LONGEST_NAME} letras. Abrevie o sobrenome.`;
  return WORDS.test(name) ? undefined : 'Comece o nome com uma letra, e não use símbolos nem emojis.';
}

/** Of a name that a pupil chooses. */
export function nameProblem(name: string): string | undefined {
  const problem = spellingProblem(name);
  if (problem !== undefined) return problem;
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

export const isParticle = (word: string): boolean => /^(d[aeiou]|d[ao]s|e|van|von|del)$/i.test(word);

/** The first name and each of the others, without “de”, “dos” and the like. */
export const partsOf = (name: string): string[] =>
  name.split(' ').filter((word, index) => index === 0 || !isParticle(word));

const initialOf = (word: string): string => `${word.charAt(0)}.`;

/** A full name that is too long for a scoreboard gives up its middle names, the last ones first. */
export function fitted(fullName: string, longest = LONGEST_NAME): string {
  if (fullName.length <= longest) return fullName;
  const parts = partsOf(fullName);
  for (let index = parts.length - 2; index > 0 && parts.join(' ').length > longest; index--)
    parts[index] = initialOf(parts[index] ?? '');
  return parts.join(' ').slice(0, longest).trim();
}

/** “Ana”, “Ana S.”, “Ana Souza”, “Ana Souza L.” and so on. */
function beginningsOf(name: string): string[] {
  const parts = partsOf(name);
  return parts.flatMap((part, index) => {
    const before = parts.slice(0, index);
    return [...(index > 0 && part.length > 2 ? [initialOf(part)] : []), part].map((last) =>
      [...before, last].join(' '),
    );
  });
}

/** Anyone with the class's code sees these, so each is only as much of a name as tells it from the others. */
export function withShortNames<Pupil extends { readonly name: string }>(
  pupils: readonly Pupil[],
): (Pupil & { shortName: string })[] {
  const uses = new Map<string, number>();
  for (const beginning of pupils.flatMap(({ name }) => beginningsOf(name).map(keyOf)))
    uses.set(beginning, (uses.get(beginning) ?? 0) + 1);
  return pupils.map((pupil) => ({
    ...pupil,
    shortName: beginningsOf(pupil.name).find((beginning) => uses.get(keyOf(beginning)) === 1) ?? pupil.name,
  }));
}
