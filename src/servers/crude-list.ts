// Reads data/crude-words.txt, whose header gives the format.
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
