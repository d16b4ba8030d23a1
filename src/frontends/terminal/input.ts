import { type Completer, createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

export interface Input {
  /** Undefined once the input has ended, or on Ctrl-C. Keep the prompt to one line, or a redraw erases what is above it. */
  readonly ask: (prompt: string) => Promise<string | undefined>;
  /** Neither shows what is typed nor keeps it for the up arrow. */
  readonly askSecret: Input['ask'];
  /** Shows the prompt again, after something was printed over it. */
  readonly reprompt: () => void;
  readonly close: () => void;
}

/** Standard output as readline needs it, but silent while `isMuted`. readline has no way of its own to hide a line. */
function mutableOutput(isMuted: () => boolean): Writable {
  const { stdout } = process;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      if (!isMuted()) stdout.write(chunk);
      done();
    },
  });
  stdout.on('resize', () => output.emit('resize'));
  return Object.defineProperty(output, 'columns', { get: () => stdout.columns });
}

export function openInput(completer?: Completer): Input {
  const { stdin, stdout } = process;
  const terminal = stdin.isTTY && stdout.isTTY;
  let isSecret = false;
  const output = terminal ? mutableOutput(() => isSecret) : undefined;
  const readline = createInterface({ input: stdin, output, terminal, completer });
  readline.on('history', (history) => isSecret && history.shift());
  // The iterator keeps the piped lines that arrive before they are asked for.
  const lines = readline[Symbol.asyncIterator]();
  let open = true;
  const close = readline.close.bind(readline);
  readline.on('SIGINT', close).on('close', () => (open = false));

  const showPrompt = (): void => {
    if (!terminal) stdout.write(readline.getPrompt());
    else if (open) readline.prompt(true);
  };
  async function ask(prompt: string, hidden: boolean): Promise<string | undefined> {
    readline.setPrompt(prompt);
    showPrompt();
    isSecret = hidden;
    const next = await lines.next();
    isSecret = false;
    if (hidden && terminal) stdout.write('\n');
    return next.done ? undefined : next.value;
  }
  return {
    ask: (prompt) => ask(prompt, false),
    askSecret: (prompt) => ask(prompt, true),
    reprompt: showPrompt,
    close,
  };
}
