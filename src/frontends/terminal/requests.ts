import { SECOND_MS } from '../../base/calendar.js';
import type { Clock } from '../../base/clock.js';
import { fold, tidy } from '../../base/letters.js';
import type { CommandSpec } from '../../screen/app.js';
import type { Call } from '../../screen/call.js';
import type { Request } from '../../screen/request.js';
import { openUpload } from './files.js';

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
