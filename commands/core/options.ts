import type { Period } from '../../src/base/calendar.js';
import { fold, tidy } from '../../src/base/letters.js';
import type { OptionSpec } from '../../src/screen/app.js';
import type { Args } from '../../src/screen/call.js';
import { LEVEL_LABELS, PERIOD_LABELS } from '../../src/views/labels.js';
import { quote } from '../../src/views/text.js';
import { findCategory, isCategoryToken, type Dictionary } from '../../src/dictionary/dictionary.js';
import { Refusal } from './command.js';

const YES_OR_NO = { sim: /^(SIM|S|TRUE|VERDADEIRO)$/, nao: /^(NAO|N|FALSE|FALSO)$/ };
const LAST_PAGE = 99_999;

const either = new Intl.ListFormat('pt-BR', { type: 'disjunction' });

function normalize({ name, type, choices, range }: OptionSpec, value: string): string {
  const refuse = (expected: string): never => {
    throw new Refusal(`A opção \`${name}\` não aceita ${quote(value)}. Use ${expected}.`);
  };
  const folded = fold(value);
  if (choices) {
    const chosen = Object.entries(choices).find((names) => names.map(fold).includes(folded));
    return chosen?.[0] ?? refuse(either.format(Object.values(choices)));
  }
  if (type === 'boolean')
    return Object.entries(YES_OR_NO).find(([, says]) => says.test(folded))?.[0] ?? refuse('sim ou não');
  if (!range) return value;
  const [min, max] = range;
  const fits = /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
  return fits ? value : refuse(`um número de ${min} a ${max}`);
}

/** Discord checks typed options itself, but buttons, forms and the terminal bring anything. Blank ones are dropped. */
export function checkArgs(options: readonly OptionSpec[], args: Args): Args {
  const checked: Record<string, string> = {};
  for (const [name, given] of Object.entries(args)) {
    const value = tidy(given ?? '');
    const option = options.find((spec) => spec.name === name);
    if (value !== '') checked[name] = option ? normalize(option, value) : value;
    else if (option?.required) throw new Refusal(`Faltou preencher \`${name}\`. Tente de novo.`);
  }
  return checked;
}

export function integer(value: string | undefined): number | undefined {
  return value === undefined ? undefined : Number(value);
}

export function flag(value: string | undefined): boolean | undefined {
  return value === undefined ? undefined : value === 'sim';
}

export function pageAsked({ pagina }: Args): number {
  return Math.min(Math.max(Math.floor(Number(pagina)) || 1, 1), LAST_PAGE);
}

export function periodAsked({ periodo }: Args): Period {
  return (periodo as Period | undefined) ?? 'mes';
}

export function categoryAsked(dictionary: Dictionary, { categoria }: Args): string | undefined {
  const category = categoria === undefined ? undefined : findCategory(dictionary, categoria);
  if (categoria === undefined || category !== undefined) return category;
  if (isCategoryToken(categoria)) throw new Refusal('Essa categoria não tem mais palavras. Escolha outra.');
  throw new Refusal(
    `Não há nenhuma palavra na categoria ${quote(categoria)}. Escolha uma das sugestões de \`categoria\`.`,
  );
}

export function wordsAsked(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((word) => word.trim())
    .filter((word) => word !== '');
}

export function categoryOption(description: string): OptionSpec {
  return { name: 'categoria', description, type: 'text', suggests: 'categories' };
}

export function levelOption(description: string): OptionSpec {
  return { name: 'nivel', label: 'nível', description, type: 'text', choices: LEVEL_LABELS };
}

export const PERIOD_OPTION: OptionSpec = {
  name: 'periodo',
  description: 'O período (padrão: este mês)',
  type: 'text',
  choices: PERIOD_LABELS,
};

export const DRAW_CATEGORY = categoryOption('Sortear desta categoria; “servidor” são as palavras daqui');
export const DRAW_LEVEL = levelOption('Sortear deste nível');
