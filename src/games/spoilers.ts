// A teacher's clue may well hold its word, “A fotossíntese é…”, and a category may be its plural.
import { formsOf } from '../base/inflection.js';
import { spell } from '../base/letters.js';
import { type Position, type Secret, wordsOf } from './rules.js';

const GAP = '…';
const TOKEN = /[\p{L}\p{M}\p{N}]+/gu;

function concealOne(text: string, word: string): string {
  const parts = word.match(TOKEN) ?? [];
  // A phrase can also be written as one word.
  const spellings = (parts.length > 1 ? [parts, [parts.join('')]] : [parts]).map((spelling) => spelling.map(formsOf));
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: token, index: start }) => ({
    spelt: spell(token),
    start,
    end: start + token.length,
  }));

  let concealed = '';
  let copiedUpTo = 0;
  for (const [index, { start }] of tokens.entries()) {
    const match = spellings.find((tests) =>
      tests.every((isFormOf, part) => isFormOf(tokens[index + part]?.spelt ?? '')),
    );
    if (!match || start < copiedUpTo) continue;
    concealed += text.slice(copiedUpTo, start) + GAP;
    copiedUpTo = tokens[index + match.length - 1]?.end ?? text.length;
  }
  return concealed + text.slice(copiedUpTo);
}

/** `text` with a gap for each of the words and their inflections. Undefined if that is all it said. */
export function conceal(text: string, words: readonly string[]): string | undefined {
  const concealed = words.reduce(concealOne, text);
  return concealed === text || concealed.match(TOKEN) ? concealed : undefined;
}

/** The game, with nothing in its clues and categories that gives a secret away. */
export function withoutSpoilers<Game extends Position>(game: Game): Game {
  const safe = (text: string | null, words = wordsOf(game.secrets)): string | undefined =>
    text ? conceal(text, words) : undefined;
  // Getters, since most boards show neither and this runs on every move.
  const safeSecret = ({ word, category, clue, extra }: Secret): Secret => ({
    word,
    extra,
    get category() {
      return safe(category, [word]) ?? null;
    },
    get clue() {
      return safe(clue, [word]) ?? null;
    },
  });
  const { category, hint, ...others } = game.options;
  return {
    ...game,
    secrets: game.secrets.map(safeSecret),
    options: { ...others, ...(category && { category: safe(category) }), ...(hint && { hint: safe(hint) }) },
  };
}
