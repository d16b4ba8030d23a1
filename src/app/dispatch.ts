import { fold } from '../base/letters.js';
import { log } from '../runtime/log.js';
import { notice, type Form, type Reply } from '../screen/reply.js';
import type { Request } from '../screen/request.js';
import { checkAccess, withFitName } from '../servers/access.js';
import { typedOptions, type Action, type Command } from './command.js';
import type { Context } from './context.js';
import { Refusal, staleButton } from './refusal.js';
import { suggestions } from './suggestions.js';

const TRY_AGAIN = 'Não consegui concluir isso agora. Tente de novo em instantes: o que você já jogou está salvo.';
const MOST_FIELDS = 5;

async function route(commands: readonly Command[], context: Context): Promise<{ title: string; action: Action }> {
  const { request } = context;
  const command = commands.find(({ name }) => name === request.command);
  if (!command) throw staleButton();
  await checkAccess(context, command);

  const { acao } = request.args;
  const { name, typed, buttons = {}, subcommands = [] } = command;
  const subcommand = subcommands.find((candidate) => fold(candidate.name) === fold(acao ?? ''));
  if (subcommand?.typed) return { title: `/${name} ${subcommand.name}`, action: subcommand.typed };

  const action = acao === undefined ? typed : Object.hasOwn(buttons, acao) && buttons[acao];
  if (!action) throw staleButton();
  return { title: `/${name}`, action };
}

/** A button can name a command without its required options, and they are then asked for. */
function formFor(title: string, action: Action, { command, args }: Request): Form {
  const fields = typedOptions(action).map((option) => ({
    name: option.name,
    label: option.label ?? option.name,
    help: option.choices ? Object.values(option.choices).join(', ') : option.description,
    optional: !option.required,
  }));
  return { title, call: { command, args }, fields: fields.slice(0, MOST_FIELDS) };
}

export async function dispatch(commands: readonly Command[], context: Context): Promise<Reply> {
  const { request } = context;
  try {
    const { title, action } = await route(commands, context);
    const incomplete = action.options.some(({ name, required }) => required && request.args[name] === undefined);
    return incomplete ? { form: formFor(title, action, request) } : await action.run(await withFitName(context));
  } catch (error) {
    if (error instanceof Refusal) return { message: { blocks: error.blocks } };
    log.error({ err: error, command: request.command, serverId: request.serverId }, 'Um comando falhou.');
    return { message: notice(TRY_AGAIN) };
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
