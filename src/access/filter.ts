// Finds the terms of data/crude-words.txt in a text, however they are disguised. Whole words count, so DISPUTA passes.
import { spell } from '../base/letters.js';
import { crudeList, keyOf } from './crude-list.js';

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Word extends Span {
  readonly spelling: string;
  readonly key: string;
  /** What stands between this word and the one before. */
  readonly gap: string;
}

const WORD = /\p{L}[\p{L}\p{M}\p{Cf}]*/gu;
const JOINING_GAP = /^[\s._\p{Pd}]+$/u;
/** Letters that are spelt out may have any signs between them, but for the digits of a formula. */
const SPELLING_GAP = /^\D+$/;
const ONE_LETTER_WORD = /^[AEO]$/;
/** What is often typed onto the front of an insult, as in SEUOTARIO. */
const LEAD_IN = /^(SEUS?|SUAS?|TEU|TUA|QUE|VAI|MUITO|SOU|(VOCE|VCE?)(UMA?)?|PROF(ESSORA?)?)/;
/** Keeps the search linear, since a repeated letter does not lengthen a key. */
const MOST_REPEATS = 3;
/** How many words away a term's context may be. */
const CONTEXT_REACH = 4;

function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const gap = text.slice(end, start);
    // Sees through decorative alphabets and invisible characters.
    const spelling = spell(word.normalize('NFKC').replace(/\p{Cf}/gu, ''));
    end = start + word.length;
    return { start, end, spelling, key: keyOf(spelling), gap };
  });
}

/** Whether a word that is being spelt out carries on past `edge`, as D-I-S-P-U-T-A does before its P. */
function carriesOn(words: readonly Word[], edge: number, step: 1 | -1): boolean {
  const gapAfter = (index: number): string | undefined => words[Math.max(index, index + step)]?.gap;
  const letterAfter = (index: number): string | undefined => {
    const key = words[index + step]?.key;
    return key?.length === 1 && gapAfter(index) === gapAfter(edge - step) ? key : undefined;
  };
  const letter = letterAfter(edge);
  return letter !== undefined && (!ONE_LETTER_WORD.test(letter) || letterAfter(edge + step) !== undefined);
}

/** As RETARDADO has beside MOVIMENTO. */
function hasOrdinarySense(words: readonly Word[], first: number, last: number, key: string): boolean {
  const context = crudeList().contexts.get(key);
  if (!context) return false;
  return words
    .slice(Math.max(0, first - CONTEXT_REACH), last + CONTEXT_REACH + 1)
    .some((word) => context.has(word.key));
}

interface Term {
  readonly last: number;
  readonly end: number;
  readonly isCrude: boolean;
}

/** The longest listed term that begins at the word `first`. */
function termAt(words: readonly Word[], first: number): Term | undefined {
  const list = crudeList();
  const spellings: string[] = [];
  let term: Term | undefined;
  let key = '';
  let speltOut = true;
  for (let last = first, word; (word = words[last]) && last - first <= key.length + MOST_REPEATS; last++) {
    const before = key;
    spellings.push(word.spelling);
    key = last === first ? word.key : keyOf(spellings.join(''));
    speltOut &&= word.key.length === 1;
    // A key that stops at a doubled letter has it only once, and so is still a beginning.
    if (!list.beginnings.has(key) || (last > first && !(speltOut ? SPELLING_GAP : JOINING_GAP).test(word.gap))) break;
    if (speltOut && (carriesOn(words, first, -1) || carriesOn(words, last, 1))) continue;

    // Two ordinary words do not add up to a crude one: "cor no mapa".
    const isListed =
      last === first || speltOut
        ? list.words.has(key) || list.phrases.has(key)
        : key !== before && list.phrases.has(key);
    if (list.innocent.has(spellings.join(speltOut ? '' : ' '))) term = { last, end: word.end, isCrude: false };
    else if (isListed) term = { last, end: word.end, isCrude: !hasOrdinarySense(words, first, last, key) };
  }
  return term;
}

function isRunTogether({ key }: Word): boolean {
  const { words, phrases, roots } = crudeList();
  const rest = key.replace(LEAD_IN, '');
  return words.has(rest) || phrases.has(rest) || roots.some((root) => key.includes(root));
}

function* spansIn(reading: string): Generator<Span> {
  const words = wordsOf(reading);
  let next = 0;
  for (const [index, word] of words.entries()) {
    if (index < next) continue;
    const term = termAt(words, index);
    if (term ? term.isCrude : isRunTogether(word)) yield { start: word.start, end: term?.end ?? word.end };
    next = (term?.last ?? index) + 1;
  }
}

const LOOKALIKES: Readonly<Record<string, string>> = {
  ...{ 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', 8: 'b' },
  ...{ '@': 'a', $: 's', '!': 'i' },
};
const INSIDE_WORD = /(?<=\p{L})[0134578@$!]{1,4}(?=\p{L})/gu;
const AT_WORD_EDGE = /(?<=\p{L})[0134578@$]{1,3}|[0134578@$]{1,2}(?=\p{L})/gu;
const MASKED_VOWEL = /(?<=\p{L})[*#](?=\p{L})/gu;
const COPPER = /(?<=\()Cu(?=\))|\bCu(?=[\d²₂+⁺])/g;

const asLetters = (signs: string): string => Array.from(signs, (sign) => LOOKALIKES[sign]).join('');

/** The text, and what its digits and signs may stand for. Each has the text's length, so that its spans fit the text. */
function readingsOf(text: string): Set<string> {
  const plain = text.replace(COPPER, '  ');
  const inside = plain.replace(/(?<=\p{L})1(?=h)/giu, 'l').replace(INSIDE_WORD, asLetters);
  const unmasked = Array.from('aeiou', (vowel) => inside.replace(MASKED_VOWEL, vowel));
  return new Set([plain, inside, inside.replace(AT_WORD_EDGE, asLetters), ...unmasked]);
}

export function isCrude(text: string): boolean {
  return [...readingsOf(text)].some((reading) => !spansIn(reading).next().done);
}

/** The text with *** in place of each crude word or phrase. */
export function withoutCrude(text: string): string {
  const spans = [...readingsOf(text)].flatMap((reading) => [...spansIn(reading)]).sort((a, b) => a.start - b.start);
  let clean = '';
  let from = 0;
  for (const { start, end } of spans) {
    if (start >= from) clean += `${text.slice(from, start)}***`;
    from = Math.max(from, end);
  }
  return clean + text.slice(from);
}
