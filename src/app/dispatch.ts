import type { Context } from '../access/context.js';
import { refundPost } from '../access/posting.js';
import { checkAccess, withFitName } from '../access/rights.js';
import { fold } from '../base/letters.js';
import { owedGreeting } from '../community/greeting.js';
import { TIME_ZONES } from '../community/settings.js';
import { categoryNames, type Dictionary, findCategory, ownCategories } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import type { Option } from '../handler/options.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import type { AppContext } from '../play/model.js';
import { log } from '../runtime/log.js';
import { type Field, type Form, notice, type Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { ASK_OPTIONS, capitalised, pageName } from '../screen/wording.js';
import { OWN_WORDS } from '../words/entry.js';
import { type Action, type Command, typedOptions } from './command.js';

const MOST_SUGGESTIONS = 25;

async function candidates({ db, request }: Context, source: Option['suggests']): Promise<readonly string[]> {
  if (source === 'timeZones') return TIME_ZONES;
  const dictionary = await dictionaryOf(db, request.serverId);
  return source === 'categories'
    ? categoryNames(dictionary)
    : [...new Set([...dictionary.own.keys(), ...dictionary.drawable.keys()])];
}

/** What starts with the typed text, then what contains it. */
function matching(texts: readonly string[], typed: string): string[] {
  const searchable = (text: string): string => fold(text).replaceAll('_', ' ');
  const key = searchable(typed);
  return texts
    .map((text) => ({ text, found: searchable(text).indexOf(key) }))
    .filter(({ found }) => found >= 0)
    .sort((a, b) => Math.sign(a.found) - Math.sign(b.found))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ text }) => text);
}

const TRY_AGAIN = 'Não consegui concluir isso agora. Tente de novo em instantes: o que você já jogou está salvo.';

async function route(commands: readonly Command[], context: Context): Promise<{ typed: string; action: Action }> {
  const { request } = context;
  const command = commands.find(({ name }) => name === request.command);
  if (!command) throw staleButton();
  await checkAccess(context, command);

  const { acao } = request.args;
  const { name, typed, buttons = {}, subcommands = [] } = command;
  const subcommand = subcommands.find((candidate) => fold(candidate.name) === fold(acao ?? ''));
  if (subcommand?.typed) return { typed: `${name} ${subcommand.name}`, action: subcommand.typed };

  const action = acao === undefined ? typed : Object.hasOwn(buttons, acao) && buttons[acao];
  if (!action) throw staleButton();
  return { typed: name, action };
}

async function run(action: Action, context: AppContext): Promise<Reply> {
  let reply: Reply | undefined;
  try {
    reply = await action.run(context);
    // Nothing can follow a form.
    const followUp = reply.form ? undefined : await owedGreeting(context);
    return followUp ? { ...reply, followUp } : reply;
  } finally {
    if (!reply?.post) refundPost(context.request);
  }
}

export async function dispatch(commands: readonly Command[], context: AppContext): Promise<Reply> {
  const { request } = context;
  try {
    const { typed, action } = await route(commands, context);
    if (needsForm(action, request)) return { form: await formFor(context, typed, action) };
    if (action.options.some((option) => isBarred(option, request) && request.args[option.name]))
      throw new Refusal('Sem uma turma, não dá para escrever títulos nem dicas.');
    return await run(action, { ...context, request: await withFitName(context) });
  } catch (error) {
    if (error instanceof Refusal) return { message: { blocks: error.blocks, buttons: error.buttons }, isRefusal: true };
    log.error({ err: error, command: request.command, serverId: request.serverId }, 'Um comando falhou.');
    return { message: notice(TRY_AGAIN), isRefusal: true };
  }
}

export async function suggest(commands: readonly Command[], context: Context, name: string): Promise<string[]> {
  const { args, command } = context.request;
  try {
    const option = (await route(commands, context)).action.options.find((spec) => spec.name === name);
    return option?.suggests ? matching(await candidates(context, option.suggests), args[name] ?? '') : [];
  } catch (error) {
    if (!(error instanceof Refusal)) log.error({ err: error, command }, 'As sugestões falharam.');
    return [];
  }
}

// A button can name a command without its options, and they are then asked for.

const MOST_DISCORD_FIELDS = 5;
const MOST_WORDS_SUGGESTED = 1000;
const DISCORD_TYPES: readonly Option['type'][] = ['user', 'channel', 'role'];

const isBarred = ({ onPage }: Option, { web }: Request): boolean => web === 'guest' && onPage?.isNotForGuests === true;

const applies = (option: Option, { form }: Action, request: Request): boolean =>
  !isBarred(option, request) &&
  (!option.onPage?.isForTeachers || request.manager) &&
  (form?.offers?.(option, request.args) ?? true);

function needsForm({ options }: Action, { args }: Request): boolean {
  return ASK_OPTIONS in args || options.some(({ name, required }) => required && args[name] === undefined);
}

function plainField({ name, label = name, choices, description, required }: Option, { args }: Request): Field {
  const help = choices ? Object.values(choices).join(', ') : description;
  return { name, label, help, optional: !required, value: args[name] };
}

/** The server's own come first, and are what a class most likely wants. */
function categoryField({ onPage }: Option, dictionary: Dictionary, isTeacher: boolean): Partial<Field> {
  const own = [...ownCategories(dictionary).keys()];
  if (!onPage?.picksCategory) return { label: 'Lista', suggestions: own };
  const names = [...new Set([...own, ...categoryNames(dictionary)])].filter((name) => name !== OWN_WORDS);
  const hasOwn = dictionary.own.size > 0;
  return {
    label: 'Lista',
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
  const help = choices && required ? undefined : description;
  const basics = { name, choices, range, label: capitalised(label), help, optional: !required, ...own };
  const field: Field = {
    ...basics,
    ...((type === 'boolean' || type === 'file') && { type }),
    ...(suggests === 'categories' && categoryField(option, dictionary, web === 'teacher')),
    ...(suggests === 'words' && { suggestions: [...dictionary.own.keys()].slice(0, MOST_WORDS_SUGGESTED) }),
    ...(suggests === 'timeZones' && { suggestions: TIME_ZONES }),
  };
  const given = args[name];
  // The choices have one spelling of each category.
  const value = picksCategory && given !== undefined ? findCategory(dictionary, given) : given;
  return { ...field, value: value ?? field.value };
}

/** `typed` is the command as it is typed, without its slash. */
async function formFor(context: AppContext, typed: string, action: Action): Promise<Form> {
  const { db, request } = context;
  const { [ASK_OPTIONS]: asked, ...args } = request.args;
  const call = { command: request.command, args };
  const options = typedOptions(action);
  if (!request.web)
    return {
      title: `/${typed}`,
      call,
      fields: options.slice(0, MOST_DISCORD_FIELDS).map((option) => plainField(option, request)),
    };

  const dictionary = await dictionaryOf(db, request.serverId);
  const fields = options
    .filter(({ type, onPage }) => !onPage?.isLeftOut && !DISCORD_TYPES.includes(type))
    .filter((option) => applies(option, action, request))
    .map((option) => pageField(option, dictionary, request));
  const form = { title: action.form?.title ?? pageName(typed), submit: action.form?.submit, call, fields };
  return action.form?.adjust?.(context, form) ?? form;
}
