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

/** Folds, and drops the spaces, hyphens, apostrophes, full stops and ordinal signs that a player need not type. */
export function foldPhrase(text: string): string {
  return fold(text).replace(/[\s.'’‘´`ªº°\p{Pd}]/gu, '');
}

/** What is left to find in a word, whose digits show from the start. */
export function lettersOf(word: string): string {
  return foldPhrase(word).replace(/\d/g, '');
}

/** One line of composed Unicode, without the invisible characters that come with pasted text. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** In capitals, with its accents: the form in which a word is stored and shown. */
export function spell(word: string): string {
  return tidy(word)
    .toUpperCase()
    .replace(/[’‘´`]/g, "'")
    .replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\p{Pd}/gu, '-');
}

/** Alphabetical order, with “Lista 2” before “Lista 10”. */
export const byName = new Intl.Collator('pt-BR', { numeric: true }).compare;
