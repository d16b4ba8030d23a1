import { tidy } from '../engine/entry.js';
import { fold } from '../engine/letters.js';
import type { App, CommandSpec } from '../protocol/app.js';
import { call, type Call } from '../protocol/call.js';
import type { Button, Form, Message } from '../protocol/reply.js';
import type { Request } from '../protocol/request.js';
import { repeat } from '../runtime/repeat.js';
import { complete } from './complete.js';
import { openUpload } from './files.js';
import { openInput } from './input.js';
import { parseCommand } from './parse.js';
import { createScreen } from './screen.js';

/** The id of the terminal's server, of its one channel, and of any message in it. */
const TERMINAL = 'terminal';
const LONGEST_NAME = 32;
const SWEEP_PAUSE_MS = 1000;

const OWN_COMMANDS: readonly CommandSpec[] = [
  { name: 'menu', description: 'Mostra o menu' },
  {
    name: 'jogador',
    description: 'Troca de jogador',
    options: [{ name: 'nome', description: 'Quem vai jogar', type: 'text' }],
  },
  { name: 'sair', description: 'Mostra o resumo e sai' },
];
const QUIT = call('sair');
const MENU: Button = { label: 'Menu', call: call('menu') };
const OWN_BUTTONS: readonly Button[] = [
  { label: 'Trocar de jogador', call: call('jogador') },
  { label: 'Sair', call: QUIT },
];
const ASK_NAME: Form = { title: '', call: call('jogador'), fields: [{ name: 'nome', label: 'Quem vai jogar?' }] };
const HOW_TO = 'Digite um número para escolher, uma palavra ou letra para chutar, ou um /comando (Tab completa).';

export interface TerminalSettings {
  readonly player: string;
  /** What the menu shows, what is shown on leaving, and where a bare word goes before any board is shown. */
  readonly calls: { readonly menu: Call; readonly summary: Call; readonly guess: Call };
  /** Ends the session as the end of input would. */
  readonly stopped: Promise<unknown>;
}

function playerNamed(text: string): Request['user'] {
  const name = tidy(text).slice(0, LONGEST_NAME).toWellFormed();
  return { id: `${TERMINAL}:${fold(name)}`, name };
}

export async function runTerminal(app: App, { player, calls, stopped }: TerminalSettings): Promise<void> {
  const commands = [...app.commands, ...OWN_COMMANDS];
  const screen = createScreen(process.stdout, MENU);
  let user = playerNamed(player);
  let lastMoment = 0;

  function toRequest({ command, args }: Call): Request {
    // Piped lines can fall within one millisecond, and their order must not be lost.
    lastMoment = Math.max(Date.now(), lastMoment + 1);
    const where = { serverId: TERMINAL, channelId: TERMINAL, answerRef: TERMINAL, direct: false };
    return { command, args, user, ...where, source: 'command', manager: true, roleIds: [], at: new Date(lastMoment) };
  }

  const input = openInput((line) => complete(commands, (typed, option) => app.suggest(toRequest(typed), option), line));
  void stopped.then(input.close);

  async function fill({ call: { command, args }, fields }: Form): Promise<void> {
    const filled = { ...args };
    for (const { name, label, help, optional } of fields) {
      const hints = [help, optional && 'Enter para pular'].filter(Boolean).join('; ');
      const value = await input.ask(`\n${label}${hints && ` (${hints})`} > `);
      if (value === undefined || (value.trim() === '' && !optional)) return;
      filled[name] = value;
    }
    await run({ command, args: filled });
  }

  /** Options that Discord would have resolved: a member by name, a file by path. */
  async function resolve(typed: Call): Promise<Request | undefined> {
    const spec = commands.find(({ name }) => name === typed.command);
    const options = (spec?.subcommands?.find(({ name }) => name === typed.args.acao) ?? spec)?.options ?? [];
    let request = toRequest(typed);
    for (const { name, type } of options) {
      const value = typed.args[name];
      if (value && type === 'user' && !value.startsWith(`${TERMINAL}:`))
        request = { ...request, args: { ...request.args, [name]: playerNamed(value).id } };
      if (!value || type !== 'file') continue;
      request = { ...request, upload: await openUpload(value) };
      if (request.upload) continue;
      screen.say(`Não encontrei o arquivo ${value}. Confira o caminho e tente de novo.`);
      return undefined;
    }
    return request;
  }

  async function send(typed: Call, moreButtons?: readonly Button[]): Promise<void> {
    const request = await resolve(typed);
    if (!request) return;
    const { message, form, post, edit } = await app.handle(request);
    if (form) return fill(form);
    const messages = [message, edit?.message, post?.message].filter((shown): shown is Message => shown !== undefined);
    await screen.show(messages, moreButtons);
    await post?.onPosted?.(TERMINAL);
  }

  async function run(typed: Call): Promise<void> {
    if (typed.command === 'menu') await send(calls.menu, OWN_BUTTONS);
    else if (typed.command !== 'jogador') await send(typed);
    else if (!tidy(typed.args.nome ?? '')) await fill(ASK_NAME);
    else {
      user = playerNamed(typed.args.nome ?? '');
      screen.forget();
      screen.say(`Agora é a vez de ${user.name}. Digite 0 para ver o menu.`);
    }
  }

  /** A number that is no button goes to the game, which explains that it is no letter. */
  function interpret(line: string): Call | { problem: string } {
    if (line.startsWith('/')) return parseCommand(commands, line);
    const isNumber = /^\d{1,2}$/.test(line);
    const button = isNumber ? screen.button(Number(line)) : undefined;
    if (button) return button.call;
    if (isNumber && !screen.guess()) return { problem: `Não há a opção ${line}. Digite 0 para ver o menu.` };
    const { command, args } = screen.guess() ?? calls.guess;
    return { command, args: { ...args, chute: line } };
  }

  await run(MENU.call);
  screen.say(HOW_TO);
  const stopSweeping = repeat('sweep', SWEEP_PAUSE_MS, async () => {
    for await (const { message } of app.sweep(new Date(), (serverId) => serverId === TERMINAL)) {
      await screen.interject(message);
      input.reprompt();
    }
  });

  for (;;) {
    const line = (await input.ask(`\n${user.name} > `))?.trim();
    if (line === '') continue;
    const typed = line === undefined ? QUIT : interpret(line);
    if ('problem' in typed) screen.say(typed.problem);
    else if (typed.command === QUIT.command) break;
    else await run(typed);
  }

  input.close();
  await stopSweeping();
  const { message } = await app.handle(toRequest(calls.summary));
  if (message) await screen.show([{ ...message, buttons: [] }]);
  screen.say('Até a próxima!');
}
