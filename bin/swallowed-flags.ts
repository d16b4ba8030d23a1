import type { Command } from 'commander';
import leven from 'leven';

const PREFIX = 'npm_config_';

/**
 * npm keeps for itself any flag that is not after `--`, and PowerShell drops the `--`. npm then passes the flag on only
 * as a variable, such as `npm_config_novo_link=true`. This puts those back among the arguments, along with any that is
 * one letter off, so that it is refused rather than ignored.
 */
export function withSwallowedFlags(program: Command, given: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const isCommand = (arg: string): boolean => program.commands.some((command) => command.name() === arg);
  const args = [...given];
  for (const [variable, value] of Object.entries(env)) {
    if (!variable.toLowerCase().startsWith(PREFIX) || !value) continue;
    const flag = `--${variable.slice(PREFIX.length).toLowerCase().replaceAll('_', '-')}`;
    // npm answers `--version` by itself, and a setting of its own has that name.
    const option = options.find(({ long = '' }) => long !== '--version' && leven(long, flag) <= 1);
    if (!option) continue;
    if (value !== 'true') args.push(`${flag}=${value}`);
    else {
      // Of `--jogador Ana`, npm takes the flag and leaves the name where it was.
      const valueAt = option.required ? args.findIndex((arg) => !isCommand(arg) && !arg.startsWith('-')) : -1;
      args.splice(valueAt < 0 ? args.length : valueAt, 0, flag);
    }
  }
  return args;
}
