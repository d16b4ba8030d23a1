// One clue may name another's answer. A gap there would spoil the clue, so it points to that word by its number.
import { isGrammarWord } from '../../base/inflection.js';
import { fold, spell } from '../../base/letters.js';

const PLURALS: readonly (readonly [ending: RegExp, plural: string])[] = [
  [/$/, 'S'],
  [/[RZ]$/, '$&ES'],
  [/ÃO$/, 'ÕES'],
  [/([AEOU])L$/, '$1IS'],
  [/M$/, 'NS'],
];
/** Accents tell many short words apart, as in PAÍS and PAIS. */
const SHORTEST_WITHOUT_ACCENTS = 6;

/** Stricter than `conceal`, whose loose match would point BOLO to BOLA. */
function spellingsOf(word: string): string[] {
  const forms = PLURALS.map(([ending, plural]) => word.replace(ending, plural));
  return [...forms, ...(word.length >= SHORTEST_WITHOUT_ACCENTS ? [word, ...forms].map(fold) : [])];
}

const patternFor = (spelling: string): string =>
  spelling
    .replace(/[.']/g, (mark) => (mark === '.' ? '\\.' : "['’]"))
    .replace(/\d/g, (digit) => `[${digit}${'₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit))}]`);

/** No plural changes more than a word's last two letters. */
const stemOf = (word: string): string => fold(word).slice(0, -2);

/** `names` has what the grid or the page calls each word, such as “3 vertical”. */
export function withReferences(clue: string, names: ReadonlyMap<string, string>): string {
  // Most clues name no answer, and are spared the pattern.
  const folded = fold(spell(clue));
  const words = [...names].filter(([word]) => folded.includes(stemOf(word)) && !isGrammarWord(word));
  if (words.length === 0) return clue;
  // The words come last, so that one is not taken for the plural of another.
  const bySpelling = new Map([
    ...words.flatMap(([word, name]) => spellingsOf(word).map((spelling) => [spelling, name] as const)),
    ...words,
  ]);
  const patterns = [...bySpelling.keys()].sort((a, b) => b.length - a.length).map(patternFor);
  const anyWord = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return clue.replace(anyWord, (found) => `[${bySpelling.get(spell(found)) ?? '…'}]`);
}

export const nameInGrid = ({ number, isAcross }: { number: number; isAcross: boolean }): string =>
  `${number} ${isAcross ? 'horizontal' : 'vertical'}`;

/** For a page that numbers its words from 1. */
export const namesByNumber = (items: readonly { readonly word: string }[]): Map<string, string> =>
  new Map(items.map(({ word }, index) => [word, `palavra ${index + 1}`]));
