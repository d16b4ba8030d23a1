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
import { describeWord, type Dictionary, meaningsOf } from './dictionary.js';
import { readableDictionary } from './load.js';

const MOST_SUGGESTIONS = 5;
/** Two typos turn a shorter word into any other. */
const SHORTEST_FOR_TWO_TYPOS = 5;
/** Words further apart than this are not compared by sound. */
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

function typosBetween(typed: string, word: string): number {
  if (soundOf(typed) === soundOf(word)) return 0;
  const edits = leven(fold(typed), fold(word));
  // Two letters swapped take two edits, but are one typo.
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** The built-in entries nearest to a misspelt word. A server's own stay out: they may be the answers to a lesson. */
function nearWords(text: string, mostTypos = 2): string[] {
  const [typed, key] = [spell(text), fold(text)];
  const near = [...builtInSpellings]
    .filter(([other]) => Math.abs(other.length - key.length) <= MOST_EDITS && leven(key, other) <= MOST_EDITS)
    .flatMap(([, words]) => words.map((word) => ({ word, typos: typosBetween(typed, word) })));
  const fewest = Math.min(key.length < SHORTEST_FOR_TWO_TYPOS ? 1 : mostTypos, ...near.map(({ typos }) => typos));
  return near.flatMap(({ word, typos }) => (typos === fewest ? [word] : [])).slice(0, MOST_SUGGESTIONS);
}

/** One spelling: its own entries, one for each category, and those that it is a form of. */
interface Reading {
  readonly spelling: string;
  readonly entries: readonly Entry[];
  readonly formOf: readonly Entry[];
}

/** The entries, drawable or not, that differ from `spelt` only in accents: an exact match, then the drawable ones. */
export function entriesLike(dictionary: Dictionary, spelt: string): Entry[] {
  const key = fold(spelt);
  const drawable = [...dictionary.drawable.keys()].filter((word) => word.length === key.length && fold(word) === key);
  return [...new Set([...drawable, ...(builtInSpellings.get(key) ?? [])])]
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
const OTHER_SPELLINGS = 'Com outra grafia:';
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
  const others = all
    .filter(({ spelling }) => spelling !== typed)
    .flatMap(linesOf)
    .slice(0, MOST_LINES - lines.length);
  // Whoever leaves the accents out expects to see them put in.
  const warning = typed !== fold(typed) && rich`Não encontrei ${quote(word)}. ${OTHER_SPELLINGS}`;
  // A typo can make a rare but valid word, as GAMBIARA for GAMBIARRA, so the near ones are offered too.
  const near = explained.length === 0 && suggest(nearWords(word, 1));
  const blocks = stack(
    exact && paragraph(...lines),
    others.length > 0 && paragraph(exact ? OTHER_SPELLINGS : warning, ...others),
    near !== false && paragraph(near),
  );
  return { message: { blocks, buttons: [{ label: 'Procurar outra', style: 'primary', call: call('significado') }] } };
}
