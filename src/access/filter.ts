// Finds the terms of data/crude-words.txt, whose header gives the format. Only whole words count, so DISPUTA passes.
import { readFileSync } from 'node:fs';
import { fold, spell } from '../base/letters.js';
import { packageFile } from '../runtime/package.js';

/** Every term is held without its spaces. */
export interface CrudeList {
  /** Folded. */
  words: ReadonlySet<string>;
  /** Folded. */
  phrases: ReadonlySet<string>;
  /** With their accents, which are what tells COCO from COCÔ. */
  innocent: ReadonlySet<string>;
  /** Every folded beginning of the above, so that a search can give up early. */
  beginnings: ReadonlySet<string>;
}

function inflect(term: string): string[] {
  const [group, choices] = /\(([^()]*)\)/.exec(term) ?? [];
  if (group === undefined || choices === undefined) {
    // Last, so that an @ does not multiply the choices that stand beside it.
    return term.includes('@') ? inflect(term.replace('@', '(o|a|os|as)')) : [term];
  }
  return choices.split('|').flatMap((choice) => inflect(term.replace(group, choice)));
}

function readList(): CrudeList {
  const terms = readFileSync(packageFile('data/crude-words.txt'), 'utf8')
    .replace(/#.*/g, '')
    .split(/[,\n]/)
    .flatMap(inflect)
    .map(spell)
    .filter(Boolean);

  const words = new Set<string>();
  const phrases = new Set<string>();
  const innocent = new Set<string>();
  const beginnings = new Set<string>();
  for (const term of terms) {
    const letters = term.replace(/[! -]/g, '');
    const key = fold(letters);
    if (term.startsWith('!')) innocent.add(letters);
    else (letters === term ? words : phrases).add(key);
    for (let length = 1; length <= key.length; length++) beginnings.add(key.slice(0, length));
  }
  return { words, phrases, innocent, beginnings };
}

let list: CrudeList | undefined;

export function crudeList(): CrudeList {
  return (list ??= readList());
}

interface Word {
  start: number;
  end: number;
  spelling: string;
  key: string;
  /** What stands between this word and the one before. */
  gap: string;
}

const WORD = /\p{L}[\p{L}\p{M}\p{Cf}]*/gu;
const JOINING_GAP = /^[\s._\p{Pd}]+$/u;
const ONE_LETTER_WORD = /^[AEO]$/;

/** Sees through decorative alphabets, invisible characters and stretched letters (only R and S double in Portuguese). */
function plainSpelling(word: string): string {
  return spell(word.normalize('NFKC').replace(/\p{Cf}/gu, ''))
    .replace(/([RS])\1{2,}/g, '$1$1')
    .replace(/(.)\1{2,}/gu, '$1');
}

function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => {
    const gap = text.slice(end, start);
    const spelling = plainSpelling(word);
    end = start + word.length;
    return { start, end, spelling, key: fold(spelling), gap };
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

/** The longest listed term that begins at the word `first`. */
function termAt(words: readonly Word[], first: number): { last: number; end: number; crude: boolean } | undefined {
  const list = crudeList();
  let term;
  let key = '';
  let spelling = '';
  for (let last = first, word; (word = words[last]); last++) {
    key += word.key;
    spelling += word.spelling;
    if (!list.beginnings.has(key) || (last > first && !JOINING_GAP.test(word.gap))) break;

    const speltOut = key.length === last - first + 1;
    if (speltOut && (carriesOn(words, first, -1) || carriesOn(words, last, 1))) continue;
    // Two ordinary words do not add up to a crude one: "por rã".
    const crude = list.phrases.has(key) || (list.words.has(key) && (last === first || speltOut));
    if (list.innocent.has(spelling)) term = { last, end: word.end, crude: false };
    else if (crude) term = { last, end: word.end, crude };
  }
  return term;
}

function* crudeSpans(text: string): Generator<{ start: number; end: number }> {
  const words = wordsOf(text);
  let next = 0;
  for (const [index, { start }] of words.entries()) {
    const term = index < next ? undefined : termAt(words, index);
    if (!term) continue;
    if (term.crude) yield { start, end: term.end };
    next = term.last + 1;
  }
}

export function isCrude(text: string): boolean {
  return !crudeSpans(text).next().done;
}

/** The text with *** in place of each crude word or phrase. */
export function withoutCrude(text: string): string {
  let clean = '';
  let from = 0;
  for (const { start, end } of crudeSpans(text)) {
    clean += `${text.slice(from, start)}***`;
    from = end;
  }
  return clean + text.slice(from);
}
