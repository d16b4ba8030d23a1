import { fold } from '../../base/letters.js';
import type { CommandSpec, OptionSpec } from '../../screen/app.js';
import type { Call } from '../../screen/call.js';

export interface Parsed extends Call {
  readonly options: readonly OptionSpec[];
}

const named = <Item extends { name: string }>(items: readonly Item[] | undefined, name: string): Item | undefined =>
  items?.find((item) => fold(item.name) === fold(name));

const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/**
 * Reads `/palavra dificil:sim chute:fogão`. A value runs up to the next option's name, so it may hold spaces,
 * and text before any name is the first option's.
 */
export function parseCommand(commands: readonly CommandSpec[], line: string): Parsed | { readonly problem: string } {
  const [name = '', ...words] = line.trim().slice(1).split(' ');
  const command = named(commands, name);
  if (!command) return { problem: `Não conheço o comando /${name}. Digite /ajuda ou aperte Tab para ver os comandos.` };
  const subcommand = command.subcommands && named(command.subcommands, words.shift() ?? '');
  if (command.subcommands && !subcommand) {
    return {
      problem: `Depois de /${command.name}, escreva um destes: ${command.subcommands.map((spec) => spec.name).join(', ')}.`,
    };
  }

  const options = (subcommand ?? command).options ?? [];
  const values = new Map<string, string[]>();
  // In `/palavra dueto`, nobody means a guess.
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
      const known =
        options.length > 0
          ? `As opções são: ${options.map((spec) => spec.name).join(', ')}.`
          : 'Este comando não tem opções.';
      return { problem: `Não entendi “${key || word}”. ${known}` };
    }
    values.set(current.name, option ? [rest] : [...(values.get(current.name) ?? []), word]);
  }

  const args = Object.fromEntries(Array.from(values, ([option, parts]) => [option, unquote(parts.join(' '))]));
  return { command: command.name, args: subcommand ? { acao: subcommand.name, ...args } : args, options };
}
