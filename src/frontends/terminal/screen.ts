import { stripVTControlCharacters } from 'node:util';
import wrapAnsi from 'wrap-ansi';
import type { Call } from '../../screen/call.js';
import type { Button, Message } from '../../screen/reply.js';
import { drawBlocks, drawButtons } from './draw.js';
import { saveFile } from './files.js';

const { stdout, env } = process;
const hasColours = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
const width = (): number => stdout.columns || 80;

export function say(text: string): void {
  // Wrapping trims leading spaces, so the lines that fit are left alone.
  const wrap = (line: string): string =>
    stripVTControlCharacters(line).length > width() ? wrapAnsi(line, width()) : line;
  stdout.write(`\n${stdout.isTTY ? text.replace(/.+/g, wrap) : text}\n`);
}

/** Prints messages, and remembers what in them the next typed line can refer to. */
export class Screen {
  /** By the number that presses each. The menu is always 0. */
  buttons: readonly Button[];
  /** Where a bare word goes: the last board shown. */
  guess?: Call;

  constructor(private readonly menu: Button) {
    this.buttons = [menu];
  }

  /** Prints messages that belong together, then their buttons, numbered. */
  async show(messages: readonly Message[], moreButtons: readonly Button[] = []): Promise<void> {
    // A guess in a channel game is answered privately and on the public board, which here would be printed twice.
    const distinct = messages.filter(
      ({ board }, index) => !board || messages.findIndex((other) => other.board?.id === board.id) === index,
    );
    for (const { blocks, visual = 'cores' } of distinct) say(drawBlocks(blocks, visual, hasColours));
    for (const { file } of messages) if (file) say(await saveFile(file));

    this.guess = messages.findLast(({ board }) => board)?.board?.guess ?? this.guess;
    const offered = [...(messages.findLast((message) => message.buttons?.length)?.buttons ?? []), ...moreButtons];
    if (offered.length === 0) return;
    this.buttons = [this.menu, ...offered.filter(({ key }) => !key)];
    say(drawButtons(this.buttons, width(), hasColours));
  }
}
