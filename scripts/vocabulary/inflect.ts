// Finds the plurals, feminines, superlatives and conjugated forms of the entries. Adjectives count as nouns.
import { fold } from '../../src/base/letters.js';
import { builtInEntries, type Inflection, readRows } from '../../src/words/built-in.js';
import { entryWords, knownWords, LOWER_CASE_WORD } from './sources.js';
import { familiesOf, type Family, formsOf, stems } from './vero.js';

// The speller's other suffixes make new words: CASAMENTO, CASINHA, CASADOR.
const NOUN_FLAGS = /[A-I]/;
const VERB_FLAGS = /[a-ituw]/;
const PLURAL_FLAG = 'B';
const FEMININE_FLAG = 'D';
const FUNCTION_WORDS = 'palavras de ligação';

const gendered = new Set(readRows('gendered-words.txt').flat());

const inflectionsIn = ({ head, forms }: Family): Inflection[] => forms.map((form) => ({ form, entry: head }));

function familiesWith(flags: RegExp): Family[] {
  return stems
    .filter((stem) => stem.flags.some((flag) => flags.test(flag)))
    .flatMap((stem) => familiesOf(stem, (flag) => flags.test(flag)).filter(({ head }) => entryWords.has(head)));
}

function conjugations(): Inflection[] {
  return familiesWith(VERB_FLAGS).flatMap(({ head, forms }) => {
    // These exist only before a pronoun: “casá-lo”, “casamo-nos”.
    const isCutShort = (form: string): boolean =>
      fold(`${form}r`) === fold(head) ? /[áêô]$/.test(form) : form.endsWith('mo') && forms.includes(`${form}s`);
    // The speller files the verb PÔR under the preposition's spelling.
    const entry = head === 'por' ? 'pôr' : head;
    return inflectionsIn({ head: entry, forms: forms.filter((form) => form !== head && !isCutShort(form)) });
  });
}

/** The speller has no stem for a noun that is spelt like a verb's form (FILHO, CASA), but it can check a guess. */
function regularForms(listed: readonly Inflection[]): Inflection[] {
  const withPlural = new Set(listed.filter(({ form }) => /(?<!íssim[oa])s$/.test(form)).map(({ entry }) => entry));
  const guesses = [...entryWords]
    .filter((word) => builtInEntries.get(word.toUpperCase())?.category !== FUNCTION_WORDS)
    .flatMap((head) => {
      const flags = [...(withPlural.has(head) ? [] : [PLURAL_FLAG]), ...(gendered.has(head) ? [FEMININE_FLAG] : [])];
      return inflectionsIn({ head, forms: formsOf({ text: head, flags }) });
    });
  const guessed = new Set(guesses.map(({ form }) => form));
  const known = knownWords((word) => guessed.has(word));
  return guesses.filter(({ form }) => known.has(form));
}

/** To save space, the speller files unrelated words as feminines: BOLA under BOLO, POÇA under POÇO. */
function isAnotherWord({ form, entry }: Inflection): boolean {
  const singular = form.replace(/(?<=[aã])s$/, '');
  if (singular === entry) return false;
  return entryWords.has(singular) || (/[aã]$/.test(singular) && !/[aã]$/.test(entry) && !gendered.has(entry));
}

const isPlainForm = ({ form, entry }: Inflection): boolean =>
  form !== entry && LOWER_CASE_WORD.test(form) && !form.endsWith('mente');

export function inflect(): { ofNouns: Inflection[]; all: Inflection[] } {
  const listed = familiesWith(NOUN_FLAGS).flatMap(inflectionsIn);
  const ofNouns = [...listed, ...regularForms(listed)].filter((found) => isPlainForm(found) && !isAnotherWord(found));
  const irregular = readRows('irregular-forms.tsv').flatMap(([head = '', ...forms]) => inflectionsIn({ head, forms }));
  return { ofNouns, all: [...ofNouns, ...conjugations().filter(isPlainForm), ...irregular] };
}
