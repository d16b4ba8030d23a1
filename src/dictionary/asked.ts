// Which entries an editor means by a word and a category.
import { fold, spell } from '../base/letters.js';
import { mention } from '../screen/mentions.js';
import { either, rich, type Text } from '../screen/text.js';
import { list, quote } from '../screen/wording.js';
import { drawableBuiltIns } from './built-in.js';
import { filledIn, isInCategory, coversBuiltIn, lookUp, storedEntriesOf, type Dictionary } from './dictionary.js';
import { CLEAR, type Entry } from './entry.js';
import { knownCategory } from './options.js';

export type Found = { readonly entries: readonly Entry[] } | { readonly problem: Text };

export const categoriesOf = (entries: readonly Entry[]): Text =>
  list(
    entries.map(filledIn).map(({ category }) => (category === null ? `“${CLEAR}” (sem categoria)` : quote(category))),
    150,
  );

/** Finds a word's stored entries, in one category if one is typed. Accents can be left out, as long as only one word fits. */
export function finder(dictionary: Dictionary, typedCategory: string | undefined): (text: string) => Found {
  const category = typedCategory === CLEAR ? CLEAR : knownCategory(dictionary, typedCategory);
  const isAsked = category === CLEAR ? (entry: Entry) => entry.category === null : isInCategory(dictionary, category);
  const byKey = new Map<string, Map<string, Entry>>();
  for (const [word, entry] of dictionary.drawable) {
    const key = fold(word);
    byKey.set(key, (byKey.get(key) ?? new Map<string, Entry>()).set(word, entry));
  }

  return (text) => {
    const spelt = spell(text);
    const words = lookUp(byKey.get(fold(spelt)) ?? new Map(), spelt).map(({ word }) => word);
    const [word] = words;
    if (word === undefined) {
      return {
        problem: rich`${quote(text)} não está entre as palavras que podem ser sorteadas aqui. Veja as ${either('do servidor', 'da turma')} com ${mention('dicionario listar')}.`,
      };
    }
    if (word !== spelt && words.length > 1) {
      return { problem: rich`Há mais de uma: ${list(words, 150)}. Escreva com os acentos.` };
    }
    const all = storedEntriesOf(dictionary, word);
    const entries = all.filter((entry) => isAsked(filledIn(entry)));
    return entries.length > 0
      ? { entries }
      : { problem: rich`${word} não está nessa categoria, e sim em ${categoriesOf(all)}.` };
  };
}

/** The words whose built-in entry is one of these, or would come back in their place. */
export function builtInToHide({ hidden }: Dictionary, entries: readonly Entry[]): string[] {
  const words = entries.filter(coversBuiltIn).map(({ word }) => word);
  return [...new Set(words)].filter((word) => drawableBuiltIns.has(word) && !hidden.has(word));
}
