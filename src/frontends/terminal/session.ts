// A session in the terminal: reads each line, runs the call that it means, and prints the reply.
import type { Clock } from '../../base/clock.js';
import { fold, tidy } from '../../base/letters.js';
import { repeat } from '../../runtime/repeat.js';
import type { App, CommandSpec } from '../../screen/app.js';
import { call, type Call, isSameCall } from '../../screen/call.js';
import type { Button, Field, Message } from '../../screen/reply.js';
import { present } from '../../screen/text.js';
import { complete, parseCommand, playerNamed, resolveOptions, TERMINAL, toRequest } from './commands.js';
import { type Input, openInput } from './input.js';
import { say, Screen } from './screen.js';

const SCHEDULER_PAUSE_MS = 1000;
/** A blank line would not do: pasted lists have them. */
const END_OF_PARAGRAPH = '.';
const HOW_TO = 'Digite um número para escolher, uma palavra ou letra para chutar, ou um /comando (Tab completa).';

/** The commands that only the terminal has. */
const OWN_COMMANDS: readonly CommandSpec[] = [
  { name: 'menu', description: 'Mostra o menu' },
  {
    name: 'jogador',
    description: 'Troca de jogador',
    options: [{ name: 'nome', description: 'Quem vai jogar', type: 'text' }],
  },
  { name: 'navegador', description: 'Liga a página, e mostra o endereço dela' },
  { name: 'conectar', description: 'Conecta um bot do Discord, e o liga' },
  { name: 'sair', description: 'Mostra o resumo e sai' },
];

const MENU: Button = { label: 'Menu', call: call('menu') };
const OWN_BUTTONS: readonly Button[] = [
  { label: 'Trocar de jogador', call: call('jogador') },
  { label: 'Sair', call: call('sair') },
  { label: 'Jogar no navegador', call: call('navegador') },
  { label: 'Conectar um bot', call: call('conectar') },
];

interface Settings {
  readonly player: string;
  readonly clock: Clock;
  /** What the menu shows, what is shown on leaving, and where a bare word goes before any board is shown. */
  readonly calls: { readonly menu: Call; readonly summary: Call; readonly guess: Call };
  /** Each button is added to the reply to its call. */
  readonly buttons: readonly (readonly [Call, Button])[];
  /** Returns whether a bot is now connected, which ends the session. */
  readonly connectBot: (input: Input) => Promise<boolean>;
  /** Ends the session as the end of input would. */
  readonly stopped: Promise<unknown>;
}

export type Ending = 'quit' | 'browser' | 'bot';

function prompt(input: Input, label: string): Promise<string | undefined> {
  process.stdout.write('\n');
  return input.ask(`${label} > `);
}

async function askParagraph({ label, help }: Field, input: Input): Promise<string | undefined> {
  say(`${label} (${present(help, `termine com uma linha só com “${END_OF_PARAGRAPH}”`).join('; ')})`);
  const lines: string[] = [];
  for (let line = await input.ask(''); line !== undefined; line = await input.ask('')) {
    if (line.trim() === END_OF_PARAGRAPH) return lines.join('\n').trimEnd();
    lines.push(line);
  }
  return undefined;
}

/** Undefined once the input has ended. */
async function askField(field: Field, input: Input): Promise<string | undefined> {
  if (field.paragraph) return askParagraph(field, input);
  const { label, help, optional, choices = {} } = field;
  const options = Object.entries(choices);
  if (options.length > 0) say(options.map(([, text], index) => `${index + 1}. ${text}`).join('\n'));

  const kept = optional ? field.value : undefined;
  const onEnter = kept === undefined ? (optional ? 'pular' : 'cancelar') : `manter “${choices[kept] ?? kept}”`;
  const typed = (await prompt(input, `${label} (${present(help, `Enter para ${onEnter}`).join('; ')})`))?.trim();
  return typed === '' ? (kept ?? '') : (options[Number(typed) - 1]?.[0] ?? typed);
}

export async function runTerminal(app: App, settings: Settings): Promise<Ending> {
  const { player, clock, calls, buttons, connectBot, stopped } = settings;
  const commands = [...app.commands, ...OWN_COMMANDS];
  const leaving = new AbortController();
  let screen = new Screen(MENU);
  let user = playerNamed(player);
  // What stays in view when the player changes: a channel's board, or a challenge's card.
  let lastPublic: Message | undefined;

  const input = openInput((line) =>
    complete(commands, (typed, option) => app.suggest(toRequest(typed, user, clock), option), line),
  );
  void stopped.then(input.close);

  async function fill({ command, args }: Call, fields: readonly Field[]): Promise<void> {
    const filled = { ...args };
    for (const field of fields) {
      const value = await askField(field, input);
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
      say(request.problem);
      return;
    }
    const { message, form, post, edit } = await app.handle(request);
    if (form) return fill(form.call, form.fields);
    lastPublic = post?.message ?? edit?.message ?? lastPublic;
    const added = buttons.flatMap(([trigger, button]) => (isSameCall(trigger, typed) ? [button] : []));
    await screen.show(present(message, edit?.message, post?.message), [...added, ...moreButtons]);
    if (post?.receipt) await app.delivered(post.receipt, TERMINAL, clock);
  }

  async function changePlayer(name: string): Promise<void> {
    user = playerNamed(name);
    // The new player must not inherit the last one's board or buttons.
    screen = new Screen(MENU);
    say(`Agora é a vez de ${user.name}. Digite 0 para ver o menu.`);
    // Only a message about something that has ended has a tone.
    if (lastPublic && !lastPublic.tone) await screen.show([lastPublic]);
  }

  async function run(typed: Call): Promise<void> {
    const { command, args } = typed;
    if (command === 'sair' || command === 'navegador') leaving.abort(command);
    else if (command === 'conectar') {
      if (await connectBot(input)) leaving.abort(command);
    } else if (command === 'menu') await send(calls.menu, OWN_BUTTONS);
    else if (command !== 'jogador') await send(typed);
    else if (args.nome && tidy(args.nome)) await changePlayer(args.nome);
    else await fill(typed, [{ name: 'nome', label: 'Quem vai jogar?' }]);
  }

  /** During a game, a number that matches no button is sent as a guess, and the game explains why it is not one. */
  function interpret(line: string): Call | { problem: string } {
    if (line.startsWith('/')) return parseCommand(commands, line);
    if (!screen.guess && commands.some(({ name }) => fold(name) === fold(line)))
      return parseCommand(commands, `/${line}`);
    const isNumber = /^\d{1,2}$/.test(line);
    const button = isNumber ? screen.buttons[Number(line)] : undefined;
    if (button) return button.call;
    if (isNumber && !screen.guess) return { problem: `Não há a opção ${line}. Digite 0 para ver o menu.` };
    const { command, args } = screen.guess ?? calls.guess;
    return { command, args: { ...args, chute: line } };
  }

  await run(MENU.call);
  say(HOW_TO);
  const stopScheduler = repeat('scheduler', SCHEDULER_PAUSE_MS, async () => {
    for await (const due of app.runDueJobs(clock, { serverId: TERMINAL })) {
      if (!('message' in due)) continue;
      if ('to' in due && due.receipt) await app.delivered(due.receipt, TERMINAL, clock);
      const { ref, isMinor } = 'ref' in due ? due : { ref: TERMINAL, isMinor: false };
      if (ref === TERMINAL) lastPublic = due.message;
      if (isMinor || (ref !== TERMINAL && ref !== user.id)) continue;
      // Only the board in play, the player's next round or a match that waits for them may change what the next typed line means.
      const { blocks, visual, board, tone, projector } = due.message;
      const isTheirTurn = projector?.stopped === 'waiting' && projector.hostId === user.id;
      const isAwaited = isTheirTurn || (ref === user.id && !tone) || isSameCall(screen.guess, board?.guess);
      await screen.show([isAwaited ? due.message : { blocks, visual }]);
      input.reprompt();
    }
  });

  while (!leaving.signal.aborted) {
    const line = (await prompt(input, user.name))?.trim();
    if (line === '') continue;
    const typed = line === undefined ? call('sair') : interpret(line);
    if ('problem' in typed) say(typed.problem);
    else await run(typed);
  }

  input.close();
  await stopScheduler();
  if (leaving.signal.reason === 'navegador') return 'browser';
  if (leaving.signal.reason === 'conectar') return 'bot';
  const { message } = await app.handle(toRequest(calls.summary, user, clock));
  if (message) await screen.show([{ ...message, buttons: [] }]);
  say('Até a próxima!');
  return 'quit';
}
