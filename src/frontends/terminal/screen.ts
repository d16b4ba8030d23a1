import { stripVTControlCharacters } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import { isSameCall, type Call } from '../../screen/call.js';
import type { Button, Message } from '../../screen/reply.js';
import { saveFile } from './files.js';
import { drawBlocks, drawChoices } from './draw.js';
import { painter } from './paint.js';

const DEFAULT_WIDTH = 80;

/** What has been printed that the next line can refer to. */
export interface Screen {
  readonly say: (text: string) => void;
  /** Prints messages that belong together, then their buttons, numbered. */
  readonly show: (messages: readonly Message[], moreButtons?: readonly Button[]) => Promise<void>;
  readonly button: (number: number) => Button | undefined;
  /** Where a bare word goes: the last board shown. */
  readonly guess: () => Call | undefined;
  /** For a new player, who must not inherit the last one's board or buttons. */
  readonly forget: () => void;
  /** Prints what nobody asked for. Unless it is the board in play, the next line still means what it did. */
  readonly interject: (message: Message) => Promise<void>;
}

/** Leaves alone the lines that fit, whose leading spaces wrapping would trim. */
function wrapped(text: string, width: number): string {
  return text.replace(/.+/g, (line) => (stripVTControlCharacters(line).length > width ? wrapAnsi(line, width) : line));
}

export function createScreen(output: NodeJS.WriteStream, menu: Button): Screen {
  const paint = painter(output.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
  const say = (text: string): void => {
    output.write(`\n${output.isTTY ? wrapped(text, output.columns || DEFAULT_WIDTH) : text}\n`);
  };
  let buttons: readonly Button[] = [];
  let guess: Call | undefined;

  const screen: Screen = {
    say,
    async interject(message) {
      const inPlay = isSameCall(guess, message.board?.guess);
      await screen.show([inPlay ? message : { blocks: message.blocks, visual: message.visual }]);
    },
    async show(messages, moreButtons = []) {
      // A guess in a channel game is answered privately and on the public board, which here would be said twice.
      const distinct = messages.filter(
        ({ board }, index) => !board || messages.findIndex((other) => other.board?.id === board.id) === index,
      );
      for (const { blocks, visual = 'cores' } of distinct) say(drawBlocks(blocks, visual, paint));
      for (const { file } of messages) if (file) say(await saveFile(file));

      guess = messages.findLast(({ board }) => board)?.board?.guess ?? guess;
      const offered = [...(messages.findLast((message) => message.buttons?.length)?.buttons ?? []), ...moreButtons];
      if (offered.length === 0) return;
      buttons = offered.filter(({ key }) => !key);
      const choices = buttons.map(({ label }, index) => [index + 1, label] as const);
      say(drawChoices([...choices, [0, menu.label]], output.columns || DEFAULT_WIDTH, paint));
    },
    button: (number) => [menu, ...buttons][number],
    guess: () => guess,
    forget() {
      guess = undefined;
      buttons = [];
    },
  };
  return screen;
}
