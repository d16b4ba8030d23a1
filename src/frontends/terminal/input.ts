import { type Completer, createInterface } from 'node:readline/promises';

export interface Input {
  /** Undefined once the input has ended, or on Ctrl-C. Keep the prompt to one line, or a redraw erases what is above it. */
  readonly ask: (prompt: string) => Promise<string | undefined>;
  /** Shows the prompt again, after something was printed over it. */
  readonly reprompt: () => void;
  readonly close: () => void;
}

export function openInput(completer?: Completer): Input {
  const { stdin, stdout } = process;
  const terminal = stdin.isTTY && stdout.isTTY;
  const readline = createInterface({ input: stdin, output: terminal ? stdout : undefined, terminal, completer });
  // The iterator keeps the piped lines that arrive before they are asked for.
  const lines = readline[Symbol.asyncIterator]();
  let open = true;
  const close = readline.close.bind(readline);
  readline.on('SIGINT', close).on('close', () => (open = false));

  const showPrompt = (): void => {
    if (!terminal) stdout.write(readline.getPrompt());
    else if (open) readline.prompt(true);
  };
  return {
    async ask(prompt) {
      readline.setPrompt(prompt);
      showPrompt();
      const next = await lines.next();
      return next.done ? undefined : next.value;
    },
    reprompt: showPrompt,
    close,
  };
}
