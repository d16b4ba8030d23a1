// Discord checks typed options itself, but buttons, forms and the terminal bring anything.
import { type Day, parseDay } from '../base/calendar.js';
import { fold, tidy } from '../base/letters.js';
import type { OptionSpec } from '../screen/app.js';
import type { Args } from '../screen/call.js';
import { code, rich } from '../screen/text.js';
import { quote } from '../screen/wording.js';
import { Refusal } from './refusal.js';

const YES = /^(SIM|S|TRUE|VERDADEIRO)$/;
const NO = /^(NAO|N|FALSE|FALSO)$/;
const LAST_PAGE = 99_999;

export interface Option<Value = unknown> extends OptionSpec {
  /** Carried by buttons, and never typed. */
  readonly hidden?: boolean;
  /** Refuses a text that does not fit. It gets undefined for an option that was left out or blank. */
  readonly read: (text: string | undefined) => Value;
}

/** The options that fill in `Values`, each under the key that the code knows it by. */
export type Options<Values> = { readonly [Key in keyof Values]-?: Option<Values[Key]> };

type Details = Pick<OptionSpec, 'label' | 'prose' | 'suggests' | 'onPage'> & { readonly type?: OptionSpec['type'] };

const alternatives = new Intl.ListFormat('pt-BR', { type: 'disjunction' });

function checked<Value>(
  spec: OptionSpec,
  expected: string,
  parse: (text: string) => Value | undefined,
): Option<Value | undefined> {
  return {
    ...spec,
    read(text) {
      const value = text === undefined ? undefined : parse(text);
      if (text === undefined || value !== undefined) return value;
      throw new Refusal(rich`A opção ${code(spec.name)} não aceita ${quote(text)}. Use ${expected}.`);
    },
  };
}

/** Also a member, a channel, a role or a file, which all arrive as an id. */
export function text(name: string, description: string, details: Details = {}): Option<string | undefined> {
  return { name, description, type: 'text', ...details, read: (given) => given };
}

export function integer(name: string, description: string, min: number, max: number): Option<number | undefined> {
  return checked({ name, description, type: 'integer', range: [min, max] }, `um número de ${min} a ${max}`, (given) =>
    /^\d+$/.test(given) && Number(given) >= min && Number(given) <= max ? Number(given) : undefined,
  );
}

export function flag(name: string, description: string): Option<boolean | undefined> {
  return checked({ name, description, type: 'boolean' }, 'sim ou não', (given) =>
    YES.test(fold(given)) ? true : NO.test(fold(given)) ? false : undefined,
  );
}

/** `choices` has each value with its label, and either can be typed. */
export function choice<Value extends string>(
  name: string,
  description: string,
  choices: Readonly<Record<Value, string>>,
): Option<Value | undefined> {
  const values = Object.keys(choices) as Value[];
  return checked({ name, description, type: 'text', choices }, alternatives.format(Object.values(choices)), (given) =>
    values.find((value) => [value, choices[value]].some((spelling) => fold(spelling) === fold(given))),
  );
}

/** One of `items`, by its name. */
export function oneOf<Item extends { readonly name: string; readonly label: string }>(
  name: string,
  description: string,
  items: readonly Item[],
): Option<Item | undefined> {
  const option = choice(name, description, Object.fromEntries(items.map((item) => [item.name, item.label])));
  return { ...option, read: (given) => items.find((item) => item.name === option.read(given)) };
}

/** A date, which can only be read once the server's day is known. */
export function readDay(option: string, typed: string, today: Day, notBefore?: Day): Day {
  const day = parseDay(typed, today, notBefore);
  if (day) return day;
  throw new Refusal(
    rich`Não entendi a data ${quote(typed)} em ${code(option)}. Escreva dia e mês, como 5/3 ou 05/03/2026.`,
  );
}

export function withDetails<Value>(details: Details, option: Option<Value>): Option<Value> {
  return { ...option, ...details };
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    ...option,
    required: true,
    read(given) {
      const value = option.read(given);
      if (value === undefined) throw new Refusal(rich`Faltou preencher ${code(option.name)}. Tente de novo.`);
      return value;
    },
  };
}

export function orElse<Value>(fallback: Value, option: Option<Value | undefined>): Option<Value> {
  return { ...option, read: (given) => option.read(given) ?? fallback };
}

export function hidden<Value>(name: string, read: Option<Value>['read']): Option<Value> {
  return { name, description: '', type: 'text', hidden: true, read };
}

/** The id of what a button belongs to. Without one, nothing is found. */
export const reference = (name: string): Option<string> => hidden(name, (id = '') => id);

export const PAGE = hidden('pagina', (page) => Math.min(Math.max(Math.floor(Number(page)) || 1, 1), LAST_PAGE));
export const CONFIRMED = hidden('confirmar', (answer) => answer !== undefined);

/** An option that was left out has no key, so that it does not override a default. */
export function readValues<Values>(options: Options<Values>, args: Args): Values {
  const values = Object.entries<Option>(options).map(([key, { name, read }]) => {
    const given = tidy(args[name] ?? '');
    return [key, read(given === '' ? undefined : given)] as const;
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Values;
}

/** The arguments that read back as `values`, for a button to carry. */
export function writeValues<Values extends object>(options: Options<Values>, values: Values): Args {
  const written = (value: unknown): string => (typeof value === 'boolean' ? (value ? 'sim' : 'nao') : String(value));
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [options[key as keyof Values].name, written(value)]),
  );
}
