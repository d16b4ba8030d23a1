// Which entries an editor means by a word and a category.
import { fold, spell } from '../base/letters.js';
import { flag, type Option, text, withDetails } from '../handler/options.js';
import { Refusal } from '../handler/refusal.js';
import { code, rich, type Text } from '../screen/text.js';
import { list, mention, quote } from '../screen/wording.js';
import { drawableBuiltIns } from '../words/built-in.js';
import { CLEAR, detailsProblem, type Entry, type Level, PROBLEMS } from '../words/entry.js';
import {
  coversBuiltIn,
  type Dictionary,
  filledIn,
  findCategory,
  isCategoryToken,
  isInCategory,
  lookUp,
  storedEntriesOf,
} from './dictionary.js';

export function clueOption(description: string): Option<string | undefined> {
  return text('dica', description, { prose: true });
}

/** What is given beside the words. */
export interface Details {
  readonly category?: string;
  readonly clue?: string;
  readonly level?: Level;
}

/** A fault in one is the whole command's, not each word's. */
export function checkDetails({ category, clue }: Details): void {
  const problem = detailsProblem(category, clue);
  if (problem) throw new Refusal(`Nada foi alterado: ${PROBLEMS[problem]}. Encurte-a e tente de novo.`);
}

/** The category that was typed, as the dictionary spells it. */
export function knownCategory(dictionary: Dictionary, typed: string | undefined): string | undefined {
  const category = typed === undefined ? undefined : findCategory(dictionary, typed);
  if (typed === undefined || category !== undefined) return category;
  if (isCategoryToken(typed)) throw new Refusal('Essa categoria não tem mais palavras. Escolha outra.');
  throw new Refusal(
    rich`Não há nenhuma palavra na categoria ${quote(typed)}. Escolha uma das sugestões de ${code('categoria')}.`,
  );
}

export function splitWords(typed: string): string[] {
  return typed
    .split(/[,;]/)
    .map((word) => word.trim())
    .filter((word) => word !== '');
}

export const PRACTICE = withDetails(
  { onPage: { isForTeachers: true } },
  flag('treino', 'Só para praticar: fica fora do boletim, e não oculta as palavras'),
);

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
        problem: rich`${quote(text)} não está entre as palavras que podem ser sorteadas aqui. Veja as palavras próprias em ${mention('dicionario listar')}.`,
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
