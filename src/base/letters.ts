export const ALPHABET: readonly string[] = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** Capitals with no accents, cedillas or surrounding spaces: the form in which all input is compared. */
export function fold(text: string): string {
  // Most calls are for one plain letter, or a word already folded.
  if (isLetters(text)) return text;
  return text.normalize('NFD').replace(/\p{M}/gu, '').trim().toUpperCase();
}

export function isLetters(folded: string): boolean {
  return /^[A-Z]+$/.test(folded);
}

/** Folds, and drops the spaces, hyphens and apostrophes that a player need not type. */
export function foldPhrase(text: string): string {
  return fold(text).replace(/[\s'’‘´`\p{Pd}]/gu, '');
}
