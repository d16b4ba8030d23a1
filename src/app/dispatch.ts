import type { Context } from '../access/context.js';
import { checkAccess, withFitName } from '../access/rights.js';
import { fold } from '../base/letters.js';
import { TIME_ZONES } from '../community/settings.js';
import { categoryNames } from '../dictionary/dictionary.js';
import { dictionaryOf } from '../dictionary/load.js';
import { Refusal, staleButton } from '../handler/refusal.js';
import type { AppContext } from '../play/model.js';
import { log } from '../runtime/log.js';
import type { OptionSpec } from '../screen/app.js';
import { notice, type Reply } from '../screen/reply.js';
import type { Action, Command } from './command.js';
import { formFor, isBarred, needsForm } from './forms.js';

const MOST_SUGGESTIONS = 25;

type Source = NonNullable<OptionSpec['suggests']>;

async function candidates({ db, request }: Context, source: Source): Promise<readonly string[]> {
  if (source === 'timeZones') return TIME_ZONES;
  const dictionary = await dictionaryOf(db, request.serverId);
  return source === 'categories'
    ? categoryNames(dictionary)
    : [...new Set([...dictionary.own.keys(), ...dictionary.drawable.keys()])];
}

/** What starts with the typed text, then what contains it. */
async function suggestions(context: Context, source: Source, typed: string): Promise<string[]> {
  const searchable = (text: string): string => fold(text).replaceAll('_', ' ');
  const key = searchable(typed);
  return (await candidates(context, source))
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

export async function dispatch(commands: readonly Command[], context: AppContext): Promise<Reply> {
  const { request } = context;
  try {
    const { typed, action } = await route(commands, context);
    if (needsForm(action, request)) return { form: await formFor(context, typed, action) };
    if (action.options.some((option) => isBarred(option, request) && request.args[option.name]))
      throw new Refusal('Sem uma turma, não dá para escrever títulos nem dicas.');
    return await action.run({ ...context, request: await withFitName(context) });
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
    return option?.suggests ? await suggestions(context, option.suggests, args[name] ?? '') : [];
  } catch (error) {
    if (!(error instanceof Refusal)) log.error({ err: error, command }, 'As sugestões falharam.');
    return [];
  }
}
