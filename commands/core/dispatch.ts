import { fold } from '../../src/base/letters.js';
import type { OptionSpec } from '../../src/screen/app.js';
import { notice, type Form, type Reply } from '../../src/screen/reply.js';
import type { Request } from '../../src/screen/request.js';
import { log } from '../../src/runtime/log.js';
import type { Db } from '../../src/store/store.js';
import { Refusal as BlockRefusal } from '../../src/app/refusal.js';
import { checkAccess } from '../core/access.js';
import { Refusal, STALE_BUTTON, type Command, type Handler } from './command.js';
import { checkArgs } from './options.js';
import { suggestions } from './suggestions.js';

const TRY_AGAIN = 'Não consegui concluir isso agora. Tente de novo em instantes: o que você já jogou está salvo.';
const MOST_FIELDS = 5;

interface Route {
  readonly name: string;
  readonly handler: Handler;
  readonly options: readonly OptionSpec[];
}

async function route(db: Db, commands: readonly Command[], request: Request): Promise<Route> {
  const command = commands.find(({ name }) => name === request.command);
  if (!command) throw new Refusal(STALE_BUTTON);
  await checkAccess(db, command, request);

  const { acao } = request.args;
  const { name, run, actions = {}, subcommands = [], options = [] } = command;
  const subcommand = subcommands.find((candidate) => fold(candidate.name) === fold(acao ?? ''));
  if (subcommand?.run)
    return { name: `${name} ${subcommand.name}`, handler: subcommand.run, options: subcommand.options ?? [] };

  const handler = acao === undefined ? run : Object.entries(actions).find(([action]) => action === acao)?.[1];
  if (!handler) throw new Refusal(STALE_BUTTON);
  return {
    name,
    handler,
    options: acao === undefined ? options : options.map((option) => ({ ...option, required: false })),
  };
}

/** A button can name a command without its required options, and they are then asked for. */
function formFor({ name, options }: Route, { command, args }: Request): Form {
  const fields = options.slice(0, MOST_FIELDS).map((option) => ({
    name: option.name,
    label: option.label ?? option.name,
    help: option.choices ? Object.values(option.choices).join(', ') : option.description,
    optional: !option.required,
  }));
  return { title: `/${name}`, call: { command, args }, fields };
}

export async function dispatch(db: Db, commands: readonly Command[], request: Request): Promise<Reply> {
  try {
    const found = await route(db, commands, request);
    const args = checkArgs(found.options, request.args);
    if (found.options.some(({ name, required }) => required && args[name] === undefined))
      return { form: formFor(found, request) };
    return await found.handler(db, { ...request, args });
  } catch (error) {
    if (error instanceof BlockRefusal) return { message: { blocks: error.blocks } };
    if (error instanceof Refusal) return { message: { blocks: [error.message] } };
    log.error({ err: error, command: request.command, serverId: request.serverId }, 'Um comando falhou.');
    return { message: notice(TRY_AGAIN) };
  }
}

export async function suggest(db: Db, commands: readonly Command[], request: Request, name: string): Promise<string[]> {
  try {
    const option = (await route(db, commands, request)).options.find((spec) => spec.name === name);
    return option ? await suggestions(db, request.serverId, option, request.args[name] ?? '') : [];
  } catch (error) {
    if (!(error instanceof Refusal)) log.error({ err: error, command: request.command }, 'As sugestões falharam.');
    return [];
  }
}
