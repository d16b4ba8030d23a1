// The MC102 assignment itself, byte for byte, on the same rules as /forca and with no database.
import { fold } from '../src/base/letters.js';
import { type Input, openInput } from '../src/frontends/terminal/input.js';
import { CLASSIC_TEXT, CLASSIC_WORDS, classicScene } from '../src/games/forca/classic.js';
import { forca } from '../src/games/forca/index.js';
import { forcaRules } from '../src/games/forca/rules.js';
import { NOBODY, type Position } from '../src/games/rules.js';

const print = (text: string): boolean => process.stdout.write(text);

async function play(input: Input, word: string): Promise<void> {
  const secret = { word, category: null, clue: null };
  let position: Position = {
    id: '',
    variant: forca.variants[0],
    audience: { isCrowd: false },
    secrets: [secret],
    options: {},
    seed: 0,
    moves: [],
    hints: 0,
  };
  print(classicScene(forcaRules.board(position, false)));

  while (!forcaRules.outcome(position)) {
    const text = await input.ask(CLASSIC_TEXT.askLetter);
    if (text === undefined) return;
    const verdict = fold(text).length === 1 ? forcaRules.judge(position, { text, by: NOBODY }) : undefined;
    if (verdict && 'guess' in verdict) position = { ...position, moves: [...position.moves, verdict] };
    else print(verdict?.refusal.code === 'repeatedLetter' ? CLASSIC_TEXT.repeated : CLASSIC_TEXT.notALetter);
    print(classicScene(forcaRules.board(position, false)));
  }
  print(forcaRules.outcome(position) === 'won' ? CLASSIC_TEXT.won : CLASSIC_TEXT.lost(word));
}

export async function playClassicHangman(): Promise<void> {
  const input = openInput();
  const typed = (await input.ask(CLASSIC_TEXT.askNumber))?.trim() ?? '';
  const word = /^\d+$/.test(typed) ? CLASSIC_WORDS[Number(typed)] : undefined;
  if (word) await play(input, word);
  else print(CLASSIC_TEXT.badNumber);
  input.close();
}
