// Reads data/crude-words.txt, whose header gives the format.
import { readFileSync } from 'node:fs';
import { fold, spell } from '../base/letters.js';
import { packageFile } from '../runtime/package.js';

/** Terms are held as `keyOf` gives them, unless said otherwise. */
export interface CrudeList {
  readonly words: ReadonlySet<string>;
  /** These match wherever their spaces fall. */
  readonly phrases: ReadonlySet<string>;
  /** These match inside a longer word too. */
  readonly roots: readonly string[];
  /** With their spaces and their accents, which are what tells COCO from COCÔ. */
  readonly innocent: ReadonlySet<string>;
  /** For a term with an ordinary sense, the words that show that it has that sense. */
  readonly contexts: ReadonlyMap<string, ReadonlySet<string>>;
  /** Every beginning of a term, so that a search can give up early. */
  readonly beginnings: ReadonlySet<string>;
}

/** Folded, with no spaces and no stretched letters. Only R and S double in Portuguese, and only before a vowel. */
export function keyOf(text: string): string {
  return fold(text)
    .replace(/\P{L}/gu, '')
    .replace(/([RS])\1+|(.)\2+/gu, (_, double?: string, single?: string) => double?.repeat(2) ?? single ?? '')
    .replace(/^([RS])\1|([RS])\2(?![AEIOU])/g, '$1$2');
}

function inflect(term: string): string[] {
  const [group, choices] = /\(([^()]*)\)/.exec(term) ?? [];
  if (group === undefined || choices === undefined) {
    // Last, so that an @ does not multiply the choices that stand beside it.
    return term.includes('@') ? inflect(term.replace('@', '(o|a|os|as)')) : [term];
  }
  return choices.split('|').flatMap((choice) => inflect(term.replace(group, choice)));
}

const termsOf = (text = ''): string[] => text.split(',').flatMap(inflect).map(spell).filter(Boolean);

function readLines(): { terms: string[]; context: string[] }[] {
  return readFileSync(packageFile('data/crude-words.txt'), 'utf8')
    .replace(/#.*/g, '')
    .split('\n')
    .map((line) => line.split('~'))
    .map(([terms, context]) => ({ terms: termsOf(terms), context: termsOf(context) }));
}

function readList(): CrudeList {
  const words = new Set<string>();
  const phrases = new Set<string>();
  const roots: string[] = [];
  const innocent = new Set<string>();
  const contexts = new Map<string, Set<string>>();
  const beginnings = new Set<string>();
  for (const { terms, context } of readLines()) {
    const contextKeys = new Set(context.map(keyOf));
    for (const term of terms) {
      const key = keyOf(term);
      if (term.startsWith('!')) innocent.add(term.slice(1));
      else (/[* ]/.test(term) ? phrases : words).add(key);
      if (term.startsWith('*')) roots.push(key);
      if (context.length > 0) contexts.set(key, contextKeys);
      for (let length = 1; length <= key.length; length++) beginnings.add(key.slice(0, length));
    }
  }
  return { words, phrases, roots, innocent, contexts, beginnings };
}

let list: CrudeList | undefined;

export function crudeList(): CrudeList {
  return (list ??= readList());
}

let singleWords: readonly string[] | undefined;

/** The terms of one word, folded. */
export function crudeWords(): readonly string[] {
  return (singleWords ??= readLines()
    .flatMap(({ terms }) => terms.filter((term) => !/[! ]/.test(term)))
    .map((term) => fold(term.replace('*', ''))));
}
