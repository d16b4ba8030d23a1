import type { Clock } from '../../base/clock.js';
import { fold, tidy } from '../../base/letters.js';
import { repeat } from '../../runtime/repeat.js';
import type { App } from '../../screen/app.js';
import { isSameCall, type Call } from '../../screen/call.js';
import type { Button, Form, Message } from '../../screen/reply.js';
import { complete } from './complete.js';
import { askField } from './field.js';
import { openInput } from './input.js';
import { ASK_NAME, MENU, OWN_BUTTONS, OWN_COMMANDS, QUIT, TO_BROWSER } from './own-commands.js';
import { parseCommand } from './parse.js';
import { playerNamed, resolveOptions, TERMINAL, toRequest } from './requests.js';
import { createScreen } from './screen.js';

const SWEEP_PAUSE_MS = 1000;

const HOW_TO = 'Digite um número para escolher, uma palavra ou letra para chutar, ou um /comando (Tab completa).';

export interface TerminalSettings {
  readonly player: string;
  readonly clock: Clock;
  /** What the menu shows, what is shown on leaving, and where a bare word goes before any board is shown. */
  readonly calls: { readonly menu: Call; readonly summary: Call; readonly guess: Call };
  /** For the messages of these calls, beyond their own. */
  readonly buttons: readonly (readonly [Call, Button])[];
  /** Ends the session as the end of input would. */
  readonly stopped: Promise<unknown>;
}

export type Ending = 'quit' | 'browser';

export async function runTerminal(
  app: App,
  { player, clock, calls, buttons, stopped }: TerminalSettings,
): Promise<Ending> {
  const commands = [...app.commands, ...OWN_COMMANDS];
  const screen = createScreen(process.stdout, MENU);
  const leaving = new AbortController();
  let user = playerNamed(player);
  // What stays in view when the player changes: a channel's board, or a challenge's card.
  let lastPublic: Message | undefined;

  const input = openInput((line) =>
    complete(commands, (typed, option) => app.suggest(toRequest(typed, user, clock), option), line),
  );
  void stopped.then(input.close);
  function ask(prompt: string): Promise<string | undefined> {
    process.stdout.write('\n');
    return input.ask(`${prompt} > `);
  }

  async function fill({ call: { command, args }, fields }: Form): Promise<void> {
    const filled = { ...args };
    for (const field of fields) {
      const value = await askField(field, { ask, readLine: () => input.ask(''), say: screen.say });
      if (value === undefined || (value === '' && !field.optional)) return;
      // A path starts with a slash too, so only a known command leaves the form.
      const instead = value.startsWith('/') && !field.paragraph ? parseCommand(commands, value) : undefined;
      if (instead && 'command' in instead) return run(instead);
      filled[field.name] = value;
    }
    await run({ command, args: filled });
  }

  async function send(typed: Call, moreButtons: readonly Button[] = []): Promise<void> {
    const request = await resolveOptions(commands, toRequest(typed, user, clock));
    if ('problem' in request) {
      screen.say(request.problem);
      return;
    }
    const { message, form, post, edit } = await app.handle(request);
    if (form) return fill(form);
    lastPublic = post?.message ?? edit?.message ?? lastPublic;
    const messages = [message, edit?.message, post?.message].filter((shown): shown is Message => shown !== undefined);
    const added = buttons.flatMap(([call, button]) => (isSameCall(call, typed) ? [button] : []));
    await screen.show(messages, [...added, ...moreButtons]);
    if (post?.receipt) await app.delivered(post.receipt, TERMINAL, clock);
  }

  async function changePlayer(name: string): Promise<void> {
    user = playerNamed(name);
    screen.forget();
    screen.say(`Agora é a vez de ${user.name}. Digite 0 para ver o menu.`);
    // A tone marks something that is over.
    if (lastPublic && !lastPublic.tone) await screen.show([lastPublic]);
  }

  async function run(typed: Call): Promise<void> {
    const { command, args } = typed;
    if (command === QUIT.command || command === TO_BROWSER.command) leaving.abort(command);
    else if (command === MENU.call.command) await send(calls.menu, OWN_BUTTONS);
    else if (command !== ASK_NAME.call.command) await send(typed);
    else await (tidy(args.nome ?? '') ? changePlayer(args.nome ?? '') : fill(ASK_NAME));
  }

  /** A number that is no button goes to the game, which explains that it is no letter. */
  function interpret(line: string): Call | { problem: string } {
    if (line.startsWith('/')) return parseCommand(commands, line);
    if (!screen.guess() && commands.some(({ name }) => fold(name) === fold(line)))
      return parseCommand(commands, `/${line}`);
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
    for await (const due of app.runDueJobs(clock, { serverId: TERMINAL })) {
      const { ref, isMinor } = 'ref' in due ? due : { ref: TERMINAL, isMinor: false };
      if (ref === TERMINAL) lastPublic = due.message;
      if (isMinor || (ref !== TERMINAL && ref !== user.id)) continue;
      // A match's next round arrives by itself, and is what the player is waiting for.
      await (ref === user.id && !due.message.tone ? screen.show([due.message]) : screen.interject(due.message));
      input.reprompt();
    }
  });

  while (!leaving.signal.aborted) {
    const line = (await ask(user.name))?.trim();
    if (line === '') continue;
    const typed = line === undefined ? QUIT : interpret(line);
    if ('problem' in typed) screen.say(typed.problem);
    else await run(typed);
  }

  input.close();
  await stopSweeping();
  if (leaving.signal.reason === TO_BROWSER.command) return 'browser';
  const { message } = await app.handle(toRequest(calls.summary, user, clock));
  if (message) await screen.show([{ ...message, buttons: [] }]);
  screen.say('Até a próxima!');
  return 'quit';
}
