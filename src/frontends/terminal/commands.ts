// Reads a typed slash command, completes one for Tab, and makes a request of it.
import { SECOND_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import { fold, tidy } from '../../base/letters.js';
import type { CommandSpec, OptionSpec } from '../../screen/app.js';
import type { Call } from '../../screen/call.js';
import type { Request } from '../../screen/request.js';
import { openUpload, unquote } from './files.js';

interface Parsed extends Call {
  readonly options: readonly OptionSpec[];
}

const named = <Item extends { name: string }>(items: readonly Item[] | undefined, name: string): Item | undefined =>
  items?.find((item) => fold(item.name) === fold(name));

const namesOf = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(', ');

/**
 * Reads `/palavra dificil:sim chute:fogão`. A value runs up to the next option's name, so it may hold spaces,
 * and text before any name is the first option's.
 */
export function parseCommand(commands: readonly CommandSpec[], line: string): Parsed | { readonly problem: string } {
  const [name = '', ...words] = line.trim().slice(1).split(' ');
  const command = named(commands, name);
  if (!command) return { problem: `Não conheço o comando /${name}. Digite /ajuda ou aperte Tab para ver os comandos.` };
  const subcommand = command.subcommands && named(command.subcommands, words.shift() ?? '');
  if (command.subcommands && !subcommand)
    return { problem: `Depois de /${command.name}, escreva um destes: ${namesOf(command.subcommands)}.` };

  const options = (subcommand ?? command).options ?? [];
  const values = new Map<string, string[]>();
  // A first word that is some option's choice goes to that option: `/palavra dueto` is a mode, not a guess.
  const isChoice = ({ choices }: OptionSpec): boolean =>
    Object.keys(choices ?? {}).some((value) => fold(value) === fold(words[0] ?? ''));
  let current = options[0]?.required ? options[0] : (options.find(isChoice) ?? options[0]);
  for (const word of words) {
    const [, key = '', rest = ''] = /^([\p{L}\p{M}]{2,}):(.*)$/u.exec(word) ?? [];
    const option = named(options, key);
    // A clue or a path can hold a colon; anywhere else it is a mistyped option.
    const isFreeText = current && values.has(current.name) && (current.prose === true || current.type === 'file');
    current = option ?? current;
    if (!current || (key !== '' && !option && !isFreeText)) {
      const known = options.length > 0 ? `As opções são: ${namesOf(options)}.` : 'Este comando não tem opções.';
      return { problem: `Não entendi “${key || word}”. ${known}` };
    }
    values.set(current.name, option ? [rest] : [...(values.get(current.name) ?? []), word]);
  }

  const args = Object.fromEntries(Array.from(values, ([option, parts]) => [option, unquote(parts.join(' '))]));
  return { command: command.name, args: subcommand ? { acao: subcommand.name, ...args } : args, options };
}

/** What Tab offers, and the end of the line that each offer replaces. */
export async function complete(
  commands: readonly CommandSpec[],
  suggest: (call: Call, option: string) => Promise<readonly string[]>,
  line: string,
): Promise<[string[], string]> {
  const words = line.split(' ');
  const last = words.at(-1) ?? '';
  const offer = (all: readonly string[]): [string[], string] => [
    all.filter((text) => fold(text).startsWith(fold(last))),
    last,
  ];
  if (words.length === 1) return offer(commands.map(({ name }) => `/${name} `));

  const subcommands = commands.find(({ name }) => `/${name}` === words[0])?.subcommands;
  if (subcommands && words.length === 2) return offer(subcommands.map(({ name }) => `${name} `));

  const parsed = parseCommand(commands, words.slice(0, -1).join(' '));
  if ('problem' in parsed) return offer([]);
  const [name, typed] = last.split(':');
  const option = typed === undefined ? undefined : parsed.options.find((spec) => spec.name === name);
  if (!option)
    return offer(parsed.options.filter((spec) => !(spec.name in parsed.args)).map((spec) => `${spec.name}:`));

  const fixed = option.type === 'boolean' ? ['sim', 'não'] : option.choices && Object.keys(option.choices);
  const values = fixed ?? (await suggest({ ...parsed, args: { ...parsed.args, [option.name]: typed } }, option.name));
  return offer(values.map((value) => `${option.name}:${value} `));
}

/** The id of the terminal's server, of its one channel, and of any public message in it. */
export const TERMINAL = 'terminal';
const LONGEST_NAME = 32;

export function playerNamed(text: string): Request['user'] {
  const name = tidy(text).slice(0, LONGEST_NAME).toWellFormed();
  return { id: `${TERMINAL}:${fold(name)}`, name };
}

let lastMoment = 0;

export function toRequest({ command, args }: Call, user: Request['user'], clock: Clock): Request {
  // Piped lines can fall within one millisecond, and their order must not be lost.
  const now = clock.now().getTime();
  lastMoment = Math.abs(now - lastMoment) < SECOND_MS ? Math.max(now, lastMoment + 1) : now;
  const where = { serverId: TERMINAL, channelId: TERMINAL, answerRef: user.id, direct: false };
  const rights = { manager: true, canPost: true, roleIds: [] };
  return { command, args, user, ...where, ...rights, source: 'command', at: new Date(lastMoment), clock };
}

/** Resolves options as Discord would: finds a member by name, and a file by its path. */
export async function resolveOptions(
  commands: readonly CommandSpec[],
  request: Request,
): Promise<Request | { readonly problem: string }> {
  const command = commands.find(({ name }) => name === request.command);
  const { options = [] } = command?.subcommands?.find(({ name }) => name === request.args.acao) ?? command ?? {};
  let resolved = request;
  for (const { name, type } of options) {
    const value = request.args[name];
    // A button already holds an id.
    if (!value || value.startsWith(`${TERMINAL}:`)) continue;
    if (type === 'user') resolved = { ...resolved, args: { ...resolved.args, [name]: playerNamed(value).id } };
    if (type !== 'file') continue;
    const upload = await openUpload(value);
    if (!upload) return { problem: `Não encontrei o arquivo ${value}. Confira o caminho e tente de novo.` };
    resolved = { ...resolved, upload };
  }
  return resolved;
}
