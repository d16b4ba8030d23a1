// `/significado`: all that a typed word may stand for, accents aside.
import leven from 'leven';
import type { Context } from '../access/context.js';
import { fold, spell } from '../base/letters.js';
import { Refusal } from '../handler/refusal.js';
import { paragraph, stack } from '../screen/blocks.js';
import { call } from '../screen/call.js';
import type { Reply } from '../screen/reply.js';
import { EDITOR, joined, present, rich, strong, type Text } from '../screen/text.js';
import { list, quote } from '../screen/wording.js';
import { hasGradedRoundOpen } from '../store/games.js';
import { builtInSpellings, inflectionsLike, spellingsOf } from '../words/built-in.js';
import { type Entry, entryLine } from '../words/entry.js';
import { describeWord, type Dictionary, lookUp, meaningsOf } from './dictionary.js';
import { readableDictionary } from './load.js';

const MOST_SUGGESTIONS = 5;
/** Two slips turn a shorter word into any other. */
const SHORTEST_FOR_TWO_SLIPS = 5;
/** Words further apart than this are not worth sounding out. */
const MOST_EDITS = 3;

const sortedLetters = (word: string): string => Array.from(fold(word)).sort().join('');

/** Evens out the letters that writers mix up because they sound alike: EXCESSÃO, MECHER, CAZA. */
function soundOf(word: string): string {
  return fold(word.replaceAll('Ç', 'S'))
    .replace(/[SX]?C(?=[EI])|SS|Z/g, 'S')
    .replace(/G(?=[EI])/g, 'J')
    .replaceAll('CH', 'X')
    .replace(/^H/, '');
}

function slipsBetween(typed: string, word: string): number {
  if (soundOf(typed) === soundOf(word)) return 0;
  const edits = leven(fold(typed), fold(word));
  // Two letters swapped take two edits, but are one slip.
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** The built-in entries nearest to a misspelt word. A server's own stay out: they may be the answers to a lesson. */
function nearWords(text: string, mostSlips = 2): string[] {
  const [typed, key] = [spell(text), fold(text)];
  const near = [...builtInSpellings]
    .filter(([other]) => Math.abs(other.length - key.length) <= MOST_EDITS && leven(key, other) <= MOST_EDITS)
    .flatMap(([, words]) => words.map((word) => ({ word, slips: slipsBetween(typed, word) })));
  const fewest = Math.min(key.length < SHORTEST_FOR_TWO_SLIPS ? 1 : mostSlips, ...near.map(({ slips }) => slips));
  return near.flatMap(({ word, slips }) => (slips === fewest ? [word] : [])).slice(0, MOST_SUGGESTIONS);
}

/** One spelling: its own entries, one for each category, and those that it is a form of. */
interface Reading {
  readonly spelling: string;
  readonly entries: readonly Entry[];
  readonly formOf: readonly Entry[];
}

/** The entries, drawable or not, that differ from `spelt` only in accents: an exact match, then the drawable ones. */
export function entriesLike(dictionary: Dictionary, spelt: string): Entry[] {
  const drawable = lookUp(dictionary.drawable, spelt).map(({ word }) => word);
  return [...new Set([...drawable, ...(builtInSpellings.get(fold(spelt)) ?? [])])]
    .sort((a, b) => Number(b === spelt) - Number(a === spelt))
    .map((word) => describeWord(dictionary, word));
}

function readingsOf(dictionary: Dictionary, spelt: string): Reading[] {
  const words = entriesLike(dictionary, spelt).map(({ word }) => word);
  const inflections = inflectionsLike(spelt);
  const spellings = new Set([...words, ...inflections.map(({ form }) => form)]);
  return Array.from(spellings, (spelling) => ({
    spelling,
    entries: words.includes(spelling) ? meaningsOf(dictionary, spelling) : [],
    formOf: inflections.filter(({ form }) => form === spelling).map(({ entry }) => describeWord(dictionary, entry)),
  }));
}

/** Even this many of the longest entries fit a message. */
const MOST_LINES = 6;
const TWINS = 'Com outra grafia:';
const NO_CLUE = ' é uma palavra válida, mas ainda não tem dica.';

function linesOf({ spelling, entries, formOf }: Reading): Text[] {
  if (entries.length > 0) {
    const bases = formOf.map(({ word }) => strong(word));
    return present(
      ...entries.map((entry) => rich`${entryLine(entry)}${entry.clue === null && NO_CLUE}`),
      bases.length > 0 && rich`Também é uma forma de ${list(bases)}.`,
    );
  }
  if (formOf.length === 0) return [rich`${strong(spelling)}${NO_CLUE}`];
  return formOf.map((base) => rich`${strong(spelling)} é uma forma de ${entryLine(base)}`);
}

function suggest(words: readonly string[]): Text | false {
  const near = words.map((word) => strong(word));
  return near.length > 0 && rich`${near.length > 1 ? 'As mais parecidas são' : 'A mais parecida é'} ${list(near)}.`;
}

function notFound(word: string): Refusal {
  return new Refusal(
    joined(
      ' ',
      rich`Não encontrei ${quote(word)}.`,
      suggest(nearWords(word)),
      rich`Confira a grafia. Se estiver certa, ${EDITOR} pode incluí-la.`,
    ),
  );
}

export async function showMeaning(context: Context, { word }: { word: string }): Promise<Reply> {
  const { serverId, user, at } = context.request;
  if (await hasGradedRoundOpen(context.db, serverId, user.id, at))
    throw new Refusal('Você está no meio de uma rodada que vale nota. Termine-a, e o dicionário volta a responder.');
  const typed = spell(word);
  const explained = readingsOf(await readableDictionary(context), typed);
  // A word with no meaning is worth a line only if it was typed, or if there is nothing else.
  const merelyValid = spellingsOf(typed)
    .filter((spelling) => spelling === typed || explained.length === 0)
    .map((spelling): Reading => ({ spelling, entries: [], formOf: [] }));
  const all = [...explained, ...merelyValid];
  if (all.length === 0) throw notFound(word);

  const exact = all.find(({ spelling }) => spelling === typed);
  const lines = exact ? linesOf(exact).slice(0, MOST_LINES) : [];
  const twins = all
    .filter(({ spelling }) => spelling !== typed)
    .flatMap(linesOf)
    .slice(0, MOST_LINES - lines.length);
  // Whoever leaves the accents out expects to see them put in.
  const warning = typed !== fold(typed) && rich`Não encontrei ${quote(word)}. ${TWINS}`;
  // One slip can land on a rare word: GAMBIARA.
  const near = explained.length === 0 && suggest(nearWords(word, 1));
  const blocks = stack(
    exact && paragraph(...lines),
    twins.length > 0 && paragraph(exact ? TWINS : warning, ...twins),
    near !== false && paragraph(near),
  );
  return { message: { blocks, buttons: [{ label: 'Procurar outra', style: 'primary', call: call('significado') }] } };
}
