// A button can name a command without its options, and they are then asked for.
import type { Context } from '../access/context.js';
import { TIME_ZONES } from '../community/settings.js';
import { categoryNames, type Dictionary, ownCategories } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import type { Option } from '../handler/options.js';
import type { Field, Form } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { ASK_OPTIONS, capitalised, pageName } from '../screen/wording.js';
import { OWN_WORDS } from '../words/entry.js';
import { type Action, typedOptions } from './command.js';

const MOST_DISCORD_FIELDS = 5;
const MOST_WORDS_SUGGESTED = 1000;
const DISCORD_TYPES: readonly Option['type'][] = ['user', 'channel', 'role'];

export const isBarred = ({ onPage }: Option, { web }: Request): boolean =>
  web === 'guest' && onPage?.isNotForGuests === true;

const applies = (option: Option, { form }: Action, request: Request): boolean =>
  !isBarred(option, request) &&
  (!option.onPage?.isForTeachers || request.manager) &&
  (form?.offers?.(option, request.args) ?? true);

export function needsForm({ options }: Action, { args }: Request): boolean {
  return ASK_OPTIONS in args || options.some(({ name, required }) => required && args[name] === undefined);
}

function plainField({ name, label = name, choices, description, required }: Option): Field {
  return { name, label, help: choices ? Object.values(choices).join(', ') : description, optional: !required };
}

/** The server's own come first, and are what a class most likely wants. */
function categoryField({ onPage }: Option, dictionary: Dictionary, isTeacher: boolean): Partial<Field> {
  const own = [...ownCategories(dictionary).keys()];
  if (!onPage?.picksCategory) return { suggestions: own };
  const names = [...new Set([...own, ...categoryNames(dictionary)])].filter((name) => name !== OWN_WORDS);
  const hasOwn = dictionary.own.size > 0;
  return {
    choices: {
      ...(hasOwn && { [OWN_WORDS]: 'Só as nossas palavras' }),
      ...Object.fromEntries(names.map((name) => [name, name])),
    },
    value: hasOwn && isTeacher && onPage.picksCategory === 'own' ? OWN_WORDS : undefined,
  };
}

function pageField(option: Option, dictionary: Dictionary, { args, web }: Request): Field {
  const { name, label = name, description, type, choices, range, required, suggests, onPage = {} } = option;
  const { isLeftOut, isNotForGuests, isForTeachers, picksCategory, ...own } = onPage;
  const field: Field = {
    ...{
      name,
      choices,
      range,
      label: capitalised(label),
      help: choices && required ? undefined : description,
      optional: !required,
      ...own,
    },
    ...((type === 'boolean' || type === 'file') && { type }),
    ...(suggests === 'categories' && categoryField(option, dictionary, web === 'teacher')),
    ...(suggests === 'words' && { suggestions: [...dictionary.own.keys()].slice(0, MOST_WORDS_SUGGESTED) }),
    ...(suggests === 'timeZones' && { suggestions: TIME_ZONES }),
  };
  return { ...field, value: args[name] ?? field.value };
}

/** `typed` is the command as it is typed, without its slash. */
export async function formFor({ db, request }: Context, typed: string, action: Action): Promise<Form> {
  const { [ASK_OPTIONS]: asked, ...args } = request.args;
  const call = { command: request.command, args };
  const options = typedOptions(action);
  if (!request.web) return { title: `/${typed}`, call, fields: options.slice(0, MOST_DISCORD_FIELDS).map(plainField) };

  const dictionary = await dictionaryOf(db, request.serverId);
  const fields = options
    .filter(({ type, onPage }) => !onPage?.isLeftOut && !DISCORD_TYPES.includes(type))
    .filter((option) => applies(option, action, request))
    .map((option) => pageField(option, dictionary, request));
  return { title: action.form?.title ?? pageName(typed), submit: action.form?.submit, call, fields };
}
