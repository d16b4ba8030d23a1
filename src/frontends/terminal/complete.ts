import { fold } from '../../base/letters.js';
import type { CommandSpec } from '../../screen/app.js';
import type { Call } from '../../screen/call.js';
import { parseCommand } from './parse.js';

type Suggest = (call: Call, option: string) => Promise<readonly string[]>;

/** What Tab offers, and the end of the line that each offer replaces. */
export async function complete(
  commands: readonly CommandSpec[],
  suggest: Suggest,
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
