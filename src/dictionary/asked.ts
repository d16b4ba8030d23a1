// Checks the words, categories and clues that were typed, and finds the entries that they refer to.
import { fold, spell } from '../base/letters.js';
import { flag, type Option, text, withDetails } from '../handler/options.js';
import { Refusal } from '../handler/refusal.js';
import { code, LIST, present, rich, type Text } from '../screen/text.js';
import { list, mention, quote } from '../screen/wording.js';
import { CLEAR, detailsProblem, type Entry, type Level, PROBLEMS } from '../words/entry.js';
import {
  type Dictionary,
  filledIn,
  findCategory,
  isCategoryToken,
  isInCategory,
  storedEntriesOf,
} from './dictionary.js';

export const clueOption = (help: string): Option<string | undefined> => text('dica', help, { prose: true });

/** What is given beside the words. */
export interface Details {
  readonly category?: string;
  readonly clue?: string;
  readonly level?: Level;
}

/** These apply to every word of a command, so a fault in one refuses it all. */
export function checkDetails({ category, clue }: Details): void {
  const problem = detailsProblem(category, clue);
  if (problem) throw new Refusal(`Nada foi alterado: ${PROBLEMS[problem]}. Encurte-a e tente de novo.`);
}

/** The category that was typed, as the dictionary spells it. */
export function knownCategory(dictionary: Dictionary, typed: string | undefined): string | undefined {
  const category = typed === undefined ? undefined : findCategory(dictionary, typed);
  if (typed === undefined || category !== undefined) return category;
  if (isCategoryToken(typed)) throw new Refusal(rich`Essa ${LIST} não tem mais palavras. Escolha outra.`);
  throw new Refusal(
    rich`Não há nenhuma palavra na ${LIST} ${quote(typed)}. Escolha uma das sugestões de ${code('categoria')}.`,
  );
}

export const splitWords = (typed: string): string[] => present(...typed.split(/[,;]/).map((word) => word.trim()));

export function requireWords(typed: string): string[] {
  const words = splitWords(typed);
  if (words.length === 0) throw new Refusal('Escreva uma palavra, ou várias separadas por vírgula.');
  return words;
}

export const PRACTICE = withDetails(
  { onPage: { isForTeachers: true } },
  flag('treino', 'Só para praticar: fica fora do boletim, e não oculta as palavras'),
);

type Found = { readonly entries: readonly Entry[] } | { readonly problem: Text };

export function categoriesOf(entries: readonly Entry[]): Text {
  const names = entries
    .map(filledIn)
    .map(({ category }) => (category ? quote(category) : rich`“${CLEAR}” (sem ${LIST})`));
  return list(names, 150);
}

/** Finds a word's stored entries, in one category if one is typed. Accents can be left out, as long as only one word fits. */
export function finder(dictionary: Dictionary, typedCategory: string | undefined): (text: string) => Found {
  const category = typedCategory === CLEAR ? CLEAR : knownCategory(dictionary, typedCategory);
  const isAsked = category === CLEAR ? (entry: Entry) => entry.category === null : isInCategory(dictionary, category);
  const spellings = new Map<string, string[]>();
  for (const word of dictionary.drawable.keys()) {
    const key = fold(word);
    spellings.set(key, [...(spellings.get(key) ?? []), word]);
  }

  return (text) => {
    const spelt = spell(text);
    const [word, ...others] = dictionary.drawable.has(spelt) ? [spelt] : (spellings.get(fold(spelt)) ?? []);
    if (word === undefined) {
      return {
        problem: rich`${quote(text)} não está entre as palavras que podem ser sorteadas aqui. Veja as palavras próprias em ${mention('dicionario listar')}.`,
      };
    }
    if (others.length > 0)
      return { problem: rich`Há mais de uma: ${list([word, ...others], 150)}. Escreva com os acentos.` };
    const all = storedEntriesOf(dictionary, word);
    const entries = all.filter((entry) => isAsked(filledIn(entry)));
    return entries.length > 0
      ? { entries }
      : { problem: rich`${word} não está nessa ${LIST}, e sim em ${categoriesOf(all)}.` };
  };
}
