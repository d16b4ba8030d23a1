import { choice, flag, type Option, text, withDetails } from '../app/options.js';
import { Refusal } from '../app/refusal.js';
import { code, rich } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import { findCategory, isCategoryToken, type Dictionary } from './dictionary.js';
import { LEVEL_LABELS, PROBLEMS } from './entries-view.js';
import { detailsProblem, type Level } from './entry.js';

export function categoryOption(description: string): Option<string | undefined> {
  return text('categoria', description, { suggests: 'categories' });
}

export function levelOption(description: string): Option<Level | undefined> {
  return { ...choice('nivel', description, LEVEL_LABELS), label: 'nível' };
}

export function clueOption(description: string): Option<string | undefined> {
  return text('dica', description, { prose: true });
}

const drawCategory = (picksCategory: 'any' | 'own'): Option<string | undefined> =>
  withDetails(
    { onPage: { picksCategory, help: 'De onde sortear as palavras' } },
    categoryOption('Sortear desta categoria; “servidor” são as palavras daqui'),
  );

export const DRAW_CATEGORY = drawCategory('any');
export const LESSON_CATEGORY = drawCategory('own');
export const DRAW_LEVEL = withDetails(
  { onPage: { help: 'A dificuldade das palavras' } },
  levelOption('Sortear deste nível'),
);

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
